#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Small pieces of the program's sentences.
namespace palestra::cli {

/// Quoted only if a shell needs it, for a command that a person will read.
std::string shell_word(std::string_view word);
/// The same for a path, which must not be taken for a flag.
std::string shell_path(std::string_view path);

/// "1 turn", "2 turns".
std::string counted(std::int64_t count, std::string_view noun);

/// Each cut to at most `width` characters. Names that differ stay different.
std::vector<std::string> shortened(const std::vector<std::string>& names, std::size_t width);

}  // namespace palestra::cli
