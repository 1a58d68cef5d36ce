#pragma once

#include <functional>
#include <memory>
#include <string>

#include "host/line_file.hpp"

// A journal has one writer. So while a runner holds it, a host's act is left in a file beside it, for that
// runner to add.
namespace palestra::host {

/// Adds an act to a journal, whether or not a runner holds it, and gives the journal as it then is.
/// `lines_of` may be called again if another act comes first. The act is on disk when this returns.
std::unique_ptr<JournalFile> change_journal(
    const std::string& path, const std::function<std::string(const league::League&)>& lines_of);

/// The runner's side: adds the act that is waiting, if there is one. Gives whether it did.
bool take_waiting_act(JournalFile& journal);

}  // namespace palestra::host
