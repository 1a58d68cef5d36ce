#pragma once

#include <string>
#include <string_view>
#include <type_traits>

// The page and its Workers run the same module, so plain values cross as bytes. Each `carry` serves both
// directions, so the two cannot drift apart.
namespace palestra::page::darwin_page {

struct Packer {
  std::string bytes;
  void copy(void* data, std::size_t size) { bytes.append(static_cast<const char*>(data), size); }
};

struct Unpacker {
  std::string_view bytes;
  void copy(void* data, std::size_t size) { bytes.remove_prefix(bytes.copy(static_cast<char*>(data), size)); }
};

template <typename Carrier, typename Items>
void carry_size(Carrier& carrier, Items& items) {
  std::size_t size = items.size();
  carrier.copy(&size, sizeof size);
  items.resize(size);
}

/// A plain value, or a string or a vector of them.
template <typename Carrier, typename Value>
void carry(Carrier& carrier, Value& value) {
  if constexpr (std::is_trivially_copyable_v<Value>) {
    carrier.copy(&value, sizeof value);
  } else {
    static_assert(std::is_trivially_copyable_v<typename Value::value_type>);
    carry_size(carrier, value);
    if (!value.empty()) carrier.copy(value.data(), value.size() * sizeof value[0]);
  }
}

}  // namespace palestra::page::darwin_page
