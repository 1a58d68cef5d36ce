#pragma once

#include <string>
#include <vector>

// How the room finds an event.
namespace palestra::host {

/// This machine's IPv4 addresses, with the likeliest to be on the room's network first. Loopback comes last.
std::vector<std::string> own_addresses();

/// The machine's name, bare and with ".local".
std::vector<std::string> own_names();

/// A QR code of the text, in half blocks. It sets its own colours, so that it scans on any terminal.
std::string qr_for_a_terminal(const std::string& text);
std::string qr_as_svg(const std::string& text);

}  // namespace palestra::host
