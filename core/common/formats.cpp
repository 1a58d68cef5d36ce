#include "core/common/formats.hpp"

namespace palestra {

std::string csv_cell(std::string_view text) {
  const bool formula =
      !text.empty() && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos;
  std::string field = formula ? "'" : "";
  for (const char character : text) field.append(character == '"' ? 2 : 1, character);
  // Where the list separator is a semicolon, an unquoted one would start a new cell, and so maybe a formula.
  return field.find_first_of(",;\"\t\r\n") == std::string::npos ? field : '"' + field + '"';
}

std::string html_escaped(std::string_view text) {
  std::string html;
  for (const char character : text) {
    switch (character) {
      case '&': html += "&amp;"; break;
      case '<': html += "&lt;"; break;
      case '>': html += "&gt;"; break;
      case '"': html += "&quot;"; break;
      default: html += character;
    }
  }
  return html;
}

}  // namespace palestra
