#include "cli/replay_file.hpp"

#include <fmt/core.h>

#include "cli/files.hpp"
#include "core/common/text.hpp"
#include "core/darwin/replay.hpp"
#include "core/nibbles/replay.hpp"

namespace palestra::cli {

// A file is read before its game is known.
static_assert(nibbles::max_replay_bytes == darwin::max_replay_bytes);

Json read_replay_file(const std::string& path) {
  return Json::parse_file(read_file(path, nibbles::max_replay_bytes), path);
}

void write_replay(const std::string& path, const Json& replay) {
  const std::string text = replay.dump() + "\n";
  write_file(path, text);
  if (text.size() <= nibbles::max_replay_bytes) return;
  fmt::print(stderr,
             "{}: it is saved, but Palestra opens no replay over {}. Use the seed to play it again.\n", path,
             describe_size(nibbles::max_replay_bytes));
}

}  // namespace palestra::cli
