#pragma once

#include <string>

// The page, as the programs find it and hand it to a browser.
namespace palestra::host {

/// The folder that PALESTRA_SITE names; else the installed one, wherever the installation has been moved;
/// else build/site, seen from build/PRESET/bin. `program` is argv[0], for systems that do not tell a program
/// its path.
std::string site_folder(const std::string& program);

/// Starts the program that BROWSER names, or the system's own, and does not wait for it. Gives false if there
/// is none.
bool start_browser(const std::string& url);

}  // namespace palestra::host
