#include "tests/core/darwin/lab.hpp"

#include <dirent.h>

namespace palestra::darwin {

std::vector<std::string> community_paths() {
  std::vector<std::string> paths;
  const std::optional<std::string> root = testing::community_bots_folder();
  if (!root) return paths;
  for (const std::string& folder : {*root + "/", *root + "/classic/"}) {
    DIR* const listing = opendir(folder.c_str());
    REQUIRE(listing != nullptr);
    const auto before = std::ssize(paths);
    while (const dirent* entry = readdir(listing)) {
      if (std::string_view(entry->d_name).ends_with(".txt")) paths.push_back(folder + entry->d_name);
    }
    closedir(listing);
    std::sort(paths.begin() + before, paths.end());
  }
  return paths;
}

std::optional<Dna> community_bot(const std::string& prefix) {
  const std::vector<std::string> paths = community_paths();
  for (const std::string& path : paths) {
    const std::string name = path.substr(path.rfind('/') + 1);
    if (name.starts_with(prefix)) return load_dna(testing::read_whole_file(path), name);
  }
  REQUIRE_MESSAGE(paths.empty(), "no bot's name starts with " << prefix);
  return std::nullopt;
}

}  // namespace palestra::darwin
