#pragma once

#include <string>

#include "core/common/json.hpp"

// --browser. The page is one HTML file, so a copy of it with a replay inside needs no server, and the command
// can end as the runner's does.
namespace palestra::cli {

/// The HTML of the page that was built or installed with this program. Throws InputError if there is none.
std::string read_page();

/// Writes that copy to a temporary folder, says where on stderr, and starts the user's browser on it.
void open_in_browser(const std::string& page, const Json& replay);

}  // namespace palestra::cli
