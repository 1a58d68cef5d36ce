#include "bridge/audio/music_folder.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra::bridge {
namespace {

namespace fs = std::filesystem;

/// Less than any format's header.
constexpr std::size_t min_track_bytes = 44;

bool is_track_file(const fs::path& file, std::string_view track) {
  constexpr std::array<std::string_view, 4> extensions = {".wav", ".ogg", ".mp3", ".flac"};
  const std::string name = lower_case(file.filename().string());
  // Where Windows hides extensions, people end up with calm.mp3.mp3.
  return name.substr(0, name.find('.')) == track &&
         std::any_of(extensions.begin(), extensions.end(), [&](auto known) { return name.ends_with(known); });
}

fs::path find_track(const fs::path& folder, std::string_view track) {
  std::error_code error;
  fs::path found;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (!is_track_file(entry.path(), track)) continue;
    if (!found.empty()) {
      throw InputError(fmt::format("--music: both {} and {} are the {} track. Keep one.", found.string(),
                                   entry.path().string(), track));
    }
    found = entry.path();
  }
  if (error) throw InputError(fmt::format("--music: cannot read {}: {}.", folder.string(), error.message()));
  if (found.empty()) {
    throw InputError(
        fmt::format("--music: {} has no {} track. It needs calm, fast, happy and aggressive, each as .wav, "
                    ".ogg, .mp3 or .flac.",
                    folder.string(), track));
  }
  const std::uintmax_t size = fs::file_size(found, error);
  if (error) throw InputError(fmt::format("--music: cannot read {}: {}.", found.string(), error.message()));
  if (size < min_track_bytes)
    throw InputError(fmt::format("--music: {} holds no sound. Copy it again.", found.string()));
  if (size > max_track_bytes) {
    throw InputError(fmt::format("--music: {} is over {}. Use a shorter loop.", found.string(),
                                 describe_size(max_track_bytes)));
  }
  return found;
}

}  // namespace

TrackFiles find_tracks(const fs::path& folder) {
  TrackFiles files;
  for (std::size_t index = 0; index < files.size(); ++index) {
    files[index] = find_track(folder, pads::track_names[index]);
  }
  return files;
}

}  // namespace palestra::bridge
