#include "bridge/http/site.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <utility>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra::bridge {
namespace {

namespace fs = std::filesystem;

std::string content_type_of(const fs::path& file) {
  constexpr std::pair<std::string_view, std::string_view> types[] = {
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".mjs", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".yaml", "text/plain; charset=utf-8"},
      {".json", "application/json"},
      {".wasm", "application/wasm"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".ico", "image/x-icon"},
  };
  const std::string extension = lower_case(file.extension().string());
  for (const auto& [known, type] : types) {
    if (extension == known) return std::string(type);
  }
  return "application/octet-stream";
}

/// Refuses "..", hidden files, and what Windows reads as a separator or a drive.
bool is_plain_path(std::string_view path) {
  return path.starts_with('/') && path.find("/.") == path.npos && path.find("//") == path.npos &&
         path.find_first_of(std::string_view("\\:\0", 3)) == path.npos;
}

/// The regular file that `path` names, if it lies in `folder` and is not hidden, even after links are
/// followed.
std::optional<fs::path> file_inside(const fs::path& folder, std::string_view path) {
  std::error_code error;
  const fs::path root = fs::canonical(folder, error);
  if (error) return std::nullopt;
  const fs::path file = fs::canonical(root / path.substr(1), error);
  if (error || !fs::is_regular_file(file, error)) return std::nullopt;
  const bool is_shown = is_plain_path("/" + file.lexically_relative(root).generic_string());
  return is_shown ? std::optional(file) : std::nullopt;
}

std::optional<std::string> why_unreadable(const fs::path& file) {
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (error) return error.message();
  if (!fs::is_regular_file(status)) return "It is not a plain file";
  if (!std::ifstream(file)) return std::strerror(errno);
  return std::nullopt;
}

}  // namespace

Site::Site(fs::path folder, fs::path endpoints)
    : folder_(std::move(folder)), endpoints_(std::move(endpoints)) {
  if (endpoints_.empty()) return;
  if (const auto why = why_unreadable(endpoints_)) {
    throw InputError(fmt::format("cannot read {}: {}. Give --endpoints a JSON file of players.",
                                 endpoints_.string(), *why));
  }
}

bool Site::has_page() const {
  return file_inside(folder_, "/index.html").has_value();
}

host::Response Site::respond(const host::Request& request) const {
  if (request.method != "GET" && request.method != "HEAD")
    return host::Response::error(405, "Only GET and HEAD.");
  std::string path = request.path().value_or("");
  if (!is_plain_path(path)) return host::Response::error(400, "That is not a path of this site.");
  if (path.ends_with('/')) path += "index.html";

  if (path == "/endpoints.json" && !endpoints_.empty()) {
    if (const auto why = why_unreadable(endpoints_)) {
      return host::Response::error(500,
                                   fmt::format("The file given to --endpoints cannot be read: {}.", *why));
    }
    return {.content_type = content_type_of(path), .file = endpoints_};
  }
  if (const auto file = file_inside(folder_, path))
    return {.content_type = content_type_of(path), .file = *file};
  return host::Response::error(
      404, path == "/index.html"
               ? "The page is not built. Run ./run build, or start the bridge with --site DIR."
               : "There is no such file.");
}

}  // namespace palestra::bridge
