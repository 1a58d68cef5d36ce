#include "host/event/store.hpp"

#include <array>
#include <chrono>
#include <filesystem>

#include <fmt/format.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include "core/common/text.hpp"
#include "core/games/jobs.hpp"
#include "host/embedded_files.hpp"
#include "host/files.hpp"

namespace palestra::host {
namespace {

namespace fs = std::filesystem;

/// It holds the host's key and the teams' DNA, so a new one is for its owner alone.
void make_private_folder(const std::string& folder) {
  std::error_code error;
  if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
  if (error)
    throw InputError(fmt::format("{}: cannot be made: {}. Name another folder.", folder, error.message()));
}

std::vector<games::Entrant> house_bots_of(const games::Game& game) {
  std::vector<games::Entrant> bots;
  for (const std::string_view name : game.about().builtins) {
    bots.push_back(game.read_entrant(std::string(net::builtin_prefix).append(name)));
  }
  for (const EmbeddedFile& file : embedded_files("web/bots/")) {
    if (game.is_entrant_file(file.name)) bots.push_back(game.read_entrants(file.content, file.name).front());
  }
  return bots;
}

}  // namespace

EventStore::EventStore(std::string folder, const std::function<event::Settings()>& fresh)
    : folder_(std::move(folder)) {
  const std::string journal = path_of("event.jsonl");
  const std::string key_file = path_of("host-key");
  std::error_code absent;
  if (!fs::exists(journal, absent)) {
    const std::string opening = event::opening_line(fresh());
    if (fs::exists(path_of("final.jsonl"), absent)) {
      throw InputError(
          fmt::format("{}: it holds a final.jsonl, but no event.jsonl. Name another folder.", folder_));
    }
    make_private_folder(folder_);
    LineFile::create(journal, opening);
  }
  file_ = std::make_unique<LineFile>(journal, LineFile::Access::write);
  league::LineReader check(journal);
  file_->read_lines(check, [](std::string_view /*line*/, int /*number*/) {});
  if (check.good_bytes() == 0)
    throw InputError(journal + ": it is not an event's journal. Name another folder.");
  // Mending may move the lines, so their places are taken afterwards.
  file_->mend_end(check);
  league::LineReader reader(journal);
  file_->read_lines(reader,
                    [&](std::string_view line, int /*number*/) { event_.apply(line, reader.good_bytes()); });
  game_ = &games::game_of({.game = settings().game, .rules = settings().rules});
  house_bots_ = house_bots_of(*game_);

  if (!fs::exists(key_file, absent)) LineFile::create(key_file, new_key() + "\n");
  fs::permissions(key_file, fs::perms::owner_read | fs::perms::owner_write, absent);
  host_key_ = trim(read_text_file(key_file, 1024));
  if (host_key_.size() < 16)
    throw InputError(key_file + ": the key is too short. Remove the file, and a new key is made.");
}

std::string EventStore::path_of(std::string_view name) const {
  return (fs::path(folder_) / name).string();
}

void EventStore::change(const std::function<std::string(const event::Event&)>& lines_of) {
  const std::lock_guard turn(change_mutex_);
  const std::string lines = lines_of(event_);
  if (lines.empty()) return;
  event::Place place = file_->size();
  try {
    file_->append(lines);
    file_->sync();
  } catch (const InputError& error) {
    throw std::runtime_error(error.what());
  }
  const std::lock_guard lock(state_mutex_);
  for (std::string_view rest = lines; !rest.empty();) {
    const std::string_view line = take_line(rest);
    event_.apply(line, place);
    place += std::ssize(line) + 1;
  }
}

std::string new_key() {
  std::array<unsigned char, 16> bytes{};
  if (RAND_bytes(bytes.data(), bytes.size()) != 1)
    throw std::runtime_error("the system gives no random numbers");
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::string hash_of_key(std::string_view key) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> hash{};
  SHA256(reinterpret_cast<const unsigned char*>(key.data()), key.size(), hash.data());
  return fmt::format("{:02x}", fmt::join(hash, ""));
}

std::int64_t seconds_since_1970() {
  return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
}

}  // namespace palestra::host
