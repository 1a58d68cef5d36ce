#pragma once

#include <string>

namespace palestra::host {

/// The folder that PALESTRA_SITE names; else the installed one, wherever the installation has been moved;
/// else build/site, seen from build/PRESET/bin. `program` is argv[0], for systems that do not tell a program
/// its path.
std::string site_folder(const std::string& program);

}  // namespace palestra::host
