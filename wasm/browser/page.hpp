#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/random.hpp"
#include "wasm/browser/channel.hpp"

// The browser's services on the main thread.
namespace palestra::browser {

/// A frame follows every event by itself. Ask for one only to animate, or to show the passing of time.
void request_frame(double after_ms = 0);

/// A file packed into the page, such as "bots/hunter.txt".
std::string asset(std::string_view name);
std::vector<std::string> asset_names(std::string_view prefix);

struct Facts {
  std::vector<std::string> languages;
  bool from_disk = false;
  /// False on plain http at any address but loopback, where browsers withhold wake locks and Web Locks.
  bool secure = true;
  /// What follows # in the address.
  std::string screen;
  int cores = 1;
};
const Facts& facts();

Seed draw_seed();
/// Sixteen random hex digits, for something that must be known again after an edit or a reload.
std::string new_id();
/// Tells a screen reader, through the page's live region.
void announce(std::string_view text);
void copy_to_clipboard(std::string_view text);
/// The screen stays on while any reason holds.
void keep_awake(std::string_view reason, bool awake);
void set_fullscreen(bool fullscreen);

/// The data of the topic "key", which has every key but those typed into a field and the browser's shortcuts.
struct Key {
  /// As typed, such as "q" or "ArrowUp"; and by place, such as "KeyQ".
  std::string key;
  std::string code;
  bool down = false;
  bool repeat = false;
  double time_ms = 0;
};
Key read_key(JsonView data);

struct File {
  std::string name;
  std::string bytes;
  /// If it was too large or could not be read: a message with its name.
  palestra::Message error;
};
using FilesHandler = std::function<void(std::vector<File>)>;

/// Files past this many, or past this size in all, in one go are refused.
constexpr std::size_t max_files_at_once = 5000;
constexpr std::size_t max_bytes_at_once = 512 << 20;

/// `accept` is as for an input element: ".json". `done` is not called if the person cancels; it must stay
/// valid.
void pick_files(std::string_view accept, bool multiple, std::size_t max_bytes_each, FilesHandler done);
/// Every file in a folder and below it, each named by its path from there.
void pick_folder(std::size_t max_bytes_each, FilesHandler done);
/// Reads the files of a "files:dropped" event.
void read_offered_files(JsonView offer, std::size_t max_bytes_each, FilesHandler done);
void save_file(std::string_view name, std::string_view media_type, std::string_view bytes);

}  // namespace palestra::browser
