#include "host/act_inbox.hpp"

#include <chrono>
#include <filesystem>
#include <fstream>
#include <thread>

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "host/files.hpp"

namespace palestra::host {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// A runner looks ten times a second. One that has not by then is not a runner, or is asking its host
/// something.
constexpr auto longest_wait = 5s;
constexpr std::string_view taken_mark = "taken\n";

std::string inbox_of(const std::string& journal) {
  return Draft(journal).target + ".act";
}

std::uint64_t names_of(const std::string& path) {
  return identity_of(path).value_or(FileIdentity()).links;
}

/// An act is built on the acts before it, so it is good only while there are no more of those.
std::string heading_for(const JournalFile& journal) {
  const league::League& league = journal.league();
  return fmt::format("{} {}\n", journal.journal().fingerprint(league.draw().entrant_count()),
                     league.acts().size());
}

/// Leaves it in the inbox for a moment. Gives whether a runner added it.
bool offer(const std::string& path, const std::string& request) {
  const std::string inbox = inbox_of(path);
  // The draft stays as a second name, under which the runner's answer is read.
  const Draft own(inbox);
  std::ofstream(own.path, std::ios::binary) << request;
  std::error_code error;
  fs::create_hard_link(own.path, inbox, error);
  if (error) return false;
  const auto is_waiting = [&] {
    const std::optional<FileIdentity> ours = identity_of(own.path);
    const std::optional<FileIdentity> there = identity_of(inbox);
    return ours && there && ours->same_file(*there);
  };
  for (auto waited = 0ms; waited < 300ms && is_waiting(); waited += 10ms) std::this_thread::sleep_for(10ms);
  // Whichever of the two renames it first owns it.
  const Draft withdrawn(own.path);
  if (is_waiting() && !rename_over(inbox, withdrawn.path)) return false;
  for (auto waited = 0ms; names_of(own.path) > 1; waited += 10ms) {
    if (waited > 6 * longest_wait)
      throw InputError(
          path + ": its runner stopped as it took this. See `palestra league acts` for whether it did.");
    std::this_thread::sleep_for(10ms);
  }
  return read_file(own.path, SIZE_MAX).ends_with(taken_mark);
}

}  // namespace

std::unique_ptr<JournalFile> change_journal(
    const std::string& path, const std::function<std::string(const league::League&)>& lines_of) {
  for (const auto deadline = std::chrono::steady_clock::now() + longest_wait;;
       std::this_thread::sleep_for(20ms)) {
    std::unique_ptr<JournalFile> journal;
    try {
      journal = std::make_unique<JournalFile>(path, LineFile::Access::write);
    } catch (const FileBusy&) {
      if (std::chrono::steady_clock::now() > deadline) throw;
      journal = std::make_unique<JournalFile>(path, LineFile::Access::read);
      const std::string lines = lines_of(journal->league());
      if (!lines.empty() && !offer(path, heading_for(*journal) + lines)) continue;
      journal->apply(lines);
      return journal;
    }
    journal->append(lines_of(journal->league()));
    journal->file().sync();
    return journal;
  }
}

bool take_waiting_act(JournalFile& journal) {
  const std::string inbox = inbox_of(journal.file().path());
  const Draft claimed(inbox);
  if (rename_over(inbox, claimed.path)) return false;
  // With no second name, whoever left it has gone, and was never told that it was done.
  std::error_code error;
  if (names_of(claimed.path) < 2 ||
      fs::file_time_type::clock::now() - fs::last_write_time(claimed.path, error) > 6 * longest_wait)
    return false;
  const std::string request = read_file(claimed.path, SIZE_MAX);
  const std::string heading = heading_for(journal);
  if (!request.starts_with(heading)) return false;
  const std::string_view lines = std::string_view(request).substr(heading.size());
  try {
    // A line that the league refuses must never reach the file, so the act is first tried on a copy.
    JournalFile(journal.file().path(), LineFile::Access::read).apply(lines);
  } catch (const InputError&) {
    return false;
  }
  journal.append(lines);
  journal.file().sync();
  std::ofstream(claimed.path, std::ios::binary | std::ios::app) << taken_mark;
  return true;
}

}  // namespace palestra::host
