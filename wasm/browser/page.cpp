#include "wasm/browser/page.hpp"

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra::browser {
namespace {

std::vector<std::string> texts_of(JsonView list) {
  std::vector<std::string> texts;
  for (const JsonView item : list.items()) texts.push_back(item.text());
  return texts;
}

void pick(const Json& input_properties, std::size_t max_bytes_each, FilesHandler done) {
  call_later("files:pick", input_properties, [max_bytes_each, done = std::move(done)](const Message& offer) {
    read_offered_files(offer.data(), max_bytes_each, done);
  }).keep();
}

}  // namespace

void request_frame(double after_ms) {
  call("frame:request", after_ms);
}

std::string asset(std::string_view name) {
  return call("asset:read", name).bytes;
}

std::vector<std::string> asset_names(std::string_view prefix) {
  return texts_of(call("asset:list", prefix).data());
}

const Facts& facts() {
  static const Facts known = [] {
    const Message message = call("page:facts");
    const JsonView data = message.data();
    return Facts{texts_of(data["languages"]), data["fromDisk"].boolean(), data["secure"].boolean(),
                 data["screen"].text(), data["cores"].integer()};
  }();
  return known;
}

Seed draw_seed() {
  return call("random:seed").data().integer64();
}

std::string new_id() {
  return fmt::format("{:08x}{:08x}", draw_seed(), draw_seed());
}

void announce(std::string_view text) {
  call("speak:status", text);
}

void copy_to_clipboard(std::string_view text) {
  call("clipboard:write", text);
}

void keep_awake(std::string_view reason, bool awake) {
  call("page:awake", Json::object({{"reason", reason}, {"awake", awake}}));
}

void set_fullscreen(bool fullscreen) {
  call("page:fullscreen", fullscreen);
}

Key read_key(JsonView data) {
  return {data["key"].text(), data["code"].text(), data["down"].boolean(), data["repeat"].boolean(),
          data["time"].number()};
}

void pick_files(std::string_view accept, bool multiple, std::size_t max_bytes_each, FilesHandler done) {
  pick(Json::object({{"accept", accept}, {"multiple", multiple}}), max_bytes_each, std::move(done));
}

void pick_folder(std::size_t max_bytes_each, FilesHandler done) {
  pick(Json::object({{"webkitdirectory", true}}), max_bytes_each, std::move(done));
}

void read_offered_files(JsonView offer, std::size_t max_bytes_each, FilesHandler done) {
  std::vector<File> files;
  std::vector<int> wanted;
  std::size_t total_bytes = 0;
  for (const JsonView entry : offer.items()) {
    File& file = files.emplace_back();
    file.name = entry["name"].text();
    const auto size = static_cast<std::size_t>(std::min<std::int64_t>(entry["size"].integer64(), INT32_MAX));
    try {
      check_size(size, max_bytes_each, file.name);
      if (wanted.size() == max_files_at_once || total_bytes + size > max_bytes_at_once) {
        file.error = palestra::Message("files.too-many", {{"count", max_files_at_once},
                                                          {"size", describe_size(max_bytes_at_once)}})
                         .at(file.name);
        continue;
      }
      total_bytes += size;
      wanted.push_back(static_cast<int>(files.size()) - 1);
    } catch (const InputError& error) {
      file.error = error.message();
    }
  }
  if (files.empty()) return;
  const Json indices = Json::array_of(wanted);
  call_later("files:read", indices, [files, wanted, done = std::move(done)](const Message& read) mutable {
    const std::vector<JsonView> sizes = read.data().items();
    std::size_t start = 0;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      File& file = files[wanted[i]];
      if (sizes[i].is_text()) {
        file.error = palestra::Message::verbatim(sizes[i].text()).at(file.name);
      } else {
        file.bytes = read.bytes.substr(start, sizes[i].integer());
        start += file.bytes.size();
      }
    }
    done(std::move(files));
  }).keep();
}

void save_file(std::string_view name, std::string_view media_type, std::string_view bytes) {
  call("files:save", Json::object({{"name", name}, {"type", media_type}}), bytes);
}

}  // namespace palestra::browser
