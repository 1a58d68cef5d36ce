#include "cli/battlesnake/browser.hpp"

#include <cctype>
#include <filesystem>

#include <fmt/core.h>

#include "cli/command.hpp"
#include "core/common/error.hpp"
#include "core/common/hash.hpp"
#include "host/files.hpp"
#include "host/page.hpp"
#include "host/process.hpp"

namespace palestra::cli {
namespace {

constexpr std::size_t max_page_bytes = 256 << 20;

std::string file_url(const std::filesystem::path& path) {
  // A path of Windows starts with its drive, and not with a slash.
  std::string url = host::on_windows ? "file:///" : "file://";
  for (const unsigned char byte : std::filesystem::absolute(path).generic_string()) {
    const bool plain = std::isalnum(byte) != 0 || byte == '/' || byte == ':' || byte == '-' || byte == '.';
    url += plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return url;
}

}  // namespace

std::string read_page() {
  const std::filesystem::path index = std::filesystem::path(host::site_folder("palestra")) / "index.html";
  if (!std::filesystem::exists(index)) {
    throw InputError(fmt::format("--browser: there is no page at {}. Run ./run build.", index.string()));
  }
  return host::read_file(index.string(), max_page_bytes);
}

void open_in_browser(const std::string& page, const Json& replay) {
  std::string tag = R"(<script id="opened-file" data-game="battlesnake" type="application/json">)";
  // A bot's name or shout must not be able to end the tag.
  for (const char character : replay.dump()) character == '<' ? tag += R"(\u003c)" : tag += character;
  tag += "</script>";
  // It goes before the page's own scripts, which look for it.
  const std::size_t body = std::min(page.find("<canvas"), page.size());
  const std::filesystem::path path = std::filesystem::temp_directory_path() /
                                     fmt::format("palestra-game-{}.html", hash_text(scramble(draw_seed())));
  host::write_file(path.string(), std::string(page).insert(body, tag), host::new_file);
  const std::string url = file_url(path);
  fmt::print(stderr, "{} {}\n", host::start_browser(url) ? "The game is at" : "No browser was found. Open",
             url);
}

}  // namespace palestra::cli
