#include "wasm/ui/stored.hpp"

#include "core/common/error.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::ui {

void report_unreadable(const Message& why) {
  notify(Tone::error, tr("storage.unreadable", {{"why", why}}));
}

void Stored::load(const std::function<void(JsonView, int)>& read) {
  const browser::Message stored = browser::call("storage:get", format_);
  if (stored.data().is_null()) return;
  try {
    const Json json = Json::parse(stored.data().text(), format_);
    read(json.view(), check_format(json.view(), format_, version_));
  } catch (const InputError& error) {
    locked_ = true;
    report_unreadable(error.message());
  }
}

void Stored::follow(std::function<void(JsonView, int)> read) {
  load(read);
  changes_ = browser::listen("storage:" + format_ + ":changed",
                             [this, read = std::move(read)](const browser::Message&) { load(read); });
}

void Stored::save(Json object) {
  // A newer release may have written since, from another tab.
  if (!locked_) load([](JsonView, int) {});
  if (locked_) return;
  const std::string text = object.set("format", format_).set("version", version_).dump();
  const bool kept =
      browser::call("storage:set", Json::object({{"key", format_}, {"text", text}})).data().boolean();
  if (!kept && !warned_) notify(Tone::warning, tr("storage.refused"));
  warned_ = !kept;
}

}  // namespace palestra::ui
