#pragma once

#include <string_view>
#include <vector>

namespace palestra::host {

struct EmbeddedFile {
  /// From the folder that was asked for.
  std::string_view name;
  std::string_view content;
};

/// The files under a folder of the repository, such as "docker/bots/js/". The build puts the starters, our
/// DNA bots and an event's pages into the program, so that it needs no checkout.
std::vector<EmbeddedFile> embedded_files(std::string_view folder);

}  // namespace palestra::host
