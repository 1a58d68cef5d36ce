#pragma once

#include <string>

namespace palestra::host {

/// A QR code of the text, in half blocks. It sets its own colours, so that it scans on any terminal.
std::string qr_for_a_terminal(const std::string& text);
std::string qr_as_svg(const std::string& text);

}  // namespace palestra::host
