#pragma once

#include <functional>
#include <optional>
#include <ostream>
#include <string>

#include <doctest/doctest.h>

namespace palestra::testing {

/// The bytes of a file of the repository, by its path from the root.
std::string read_source_file(const std::string& path);

/// The path of the folder of other people's DarwinBots, which is never in the repository: $PALESTRA_BOTS, or
/// ../shared/darwin/bots. Where it is absent this says "skipped", and fails the test if CI is set.
std::optional<std::string> community_bots_folder();

std::string read_whole_file(const std::string& path);

/// The message of the InputError that `action` throws, or "no error".
std::string input_error_of(const std::function<void()>& action);

inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

}  // namespace palestra::testing
