#pragma once

#include <string_view>
#include <vector>

namespace palestra::cli {

struct StarterFile {
  /// Under docker/bots, such as "js/bot.js".
  std::string_view path;
  std::string_view content;
};

/// The build puts the starters into the program, so that it needs no checkout.
std::vector<StarterFile> starter_files();

}  // namespace palestra::cli
