#pragma once

#include <functional>
#include <string>

#include "wasm/browser/channel.hpp"

namespace palestra::ui {

/// Tells the person that something stored cannot be read, and is left as it is.
void report_unreadable(const Message& why);

/// A small JSON object that the browser keeps between visits, under its format's name and with its version.
class Stored {
 public:
  /// `format` is such as "palestra-nibbles-settings".
  Stored(std::string format, int version) : format_(std::move(format)), version_(version) {}

  /// Calls `read` if anything is stored. If it is from a newer release, or `read` throws InputError, the
  /// person is told, and what is stored is never overwritten.
  void load(const std::function<void(JsonView stored, int version)>& read);
  /// The same, and again whenever another tab has saved. This object must then stay where it is.
  void follow(std::function<void(JsonView stored, int version)> read);
  /// Warns, once, if the browser will not keep it.
  void save(Json object);
  /// False once the browser has refused the last save, or holds what a newer release wrote.
  bool is_kept() const { return !locked_ && !warned_; }

 private:
  std::string format_;
  int version_;
  bool locked_ = false;
  bool warned_ = false;
  browser::Subscription changes_;
};

}  // namespace palestra::ui
