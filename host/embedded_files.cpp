#include "host/embedded_files.hpp"

namespace palestra::host {

std::vector<EmbeddedFile> embedded_files(std::string_view folder) {
  static constexpr EmbeddedFile all[] = {
#include "embedded_files.inc"
  };
  std::vector<EmbeddedFile> found;
  for (const EmbeddedFile& file : all) {
    if (file.name.starts_with(folder)) found.push_back({file.name.substr(folder.size()), file.content});
  }
  return found;
}

}  // namespace palestra::host
