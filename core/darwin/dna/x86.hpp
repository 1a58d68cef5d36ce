#pragma once

#include <cstdint>
#include <vector>

#include "core/darwin/dna/instruction.hpp"

namespace palestra::darwin {

/// The bytes of a NativeCode::Entry for the System V convention. They can lie at any address of this process.
std::vector<std::uint8_t> translate_to_x86(const Program& program);

}  // namespace palestra::darwin
