#pragma once

#include <string>
#include <string_view>

// Somebody's text, made safe for a file of another format.
namespace palestra {

/// RFC 4180. A field that a spreadsheet would run as a formula gets an apostrophe before it.
std::string csv_cell(std::string_view text);
/// For an element or a double-quoted attribute.
std::string html_escaped(std::string_view text);

}  // namespace palestra
