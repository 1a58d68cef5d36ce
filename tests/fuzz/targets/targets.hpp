#pragma once

#include <optional>
#include <string_view>

#include "core/common/error.hpp"

// Each target takes any bytes. A reader may refuse them with an InputError. Any other exception, a broken
// `require`, a sanitizer's report, a hang or a huge allocation is a finding. No target opens a socket or a
// file.
namespace palestra::fuzz {

/// Text in any encoding, JSON, URLs, endpoints.json and seeding lists.
void lists(std::string_view bytes);
/// A snake's answers and requests, and the built-ins on any position that a request can describe.
void protocol(std::string_view bytes);
/// Nibbles' and Darwin's replays, read and played.
void replay(std::string_view bytes);
/// Battlesnake's answers, requests, replays and logs.
void battlesnake_files(std::string_view bytes);
/// A journal, then after an empty line a part: read, merged, reported, watched and carried on.
void journal(std::string_view bytes);
/// DNA, compiled and linted.
void dna(std::string_view bytes);
/// DNA in a crowded world, on the tuned engine and the plain one.
void world(std::string_view bytes);
/// A scenario, read, run and reported.
void scenario(std::string_view bytes);
/// What a saved world holds under its checksum: read, run, reported and saved again.
void saved_world(std::string_view bytes);
/// Serial reports, WebSocket messages, the top ten, and the targets and hosts of HTTP requests.
void hardware(std::string_view bytes);

/// Aborts, naming the promise, unless it holds.
void require(bool holds, std::string_view promise);

/// What `read` gives, or nothing if it refuses its input.
template <typename Read>
auto unless_refused(const Read& read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// Takes what comes before the next separator, or all that is left, off `text`.
std::string_view take_until(std::string_view& text, std::string_view separator);

}  // namespace palestra::fuzz
