#include "host/page.hpp"

#include <cstdlib>
#include <filesystem>

#include "host/process.hpp"

namespace palestra::host {

std::string site_folder(const std::string& program) {
  namespace fs = std::filesystem;
  if (const char* const given = std::getenv("PALESTRA_SITE")) return given;
  std::error_code error;
  fs::path self = own_program();
  if (self.empty()) self = fs::weakly_canonical(fs::absolute(program), error);
  const fs::path installed = self.parent_path() / PALESTRA_INSTALLED_SITE;
  const fs::path built = self.parent_path() / "../../site";
  return (fs::is_directory(installed, error) ? installed : built).lexically_normal().string();
}

}  // namespace palestra::host
