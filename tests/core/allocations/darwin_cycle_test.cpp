// A program of its own, since counting takes over the allocator of everything that is linked with it.
#include <cstdlib>
#include <new>

#include "core/darwin/match.hpp"
#include "tests/support/testing.hpp"

namespace {

long allocation_count = 0;

[[gnu::noinline]] void* allocate(std::size_t bytes, std::size_t alignment) {
  ++allocation_count;
  void* block = nullptr;
  if (posix_memalign(&block, alignment, bytes) != 0) throw std::bad_alloc();
  return block;
}

[[gnu::noinline]] void release(void* block) {
  std::free(block);
}

}  // namespace

void* operator new(std::size_t bytes) {
  return allocate(bytes, __STDCPP_DEFAULT_NEW_ALIGNMENT__);
}
void* operator new(std::size_t bytes, std::align_val_t alignment) {
  return allocate(bytes, static_cast<std::size_t>(alignment));
}
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  return allocate(bytes, __STDCPP_DEFAULT_NEW_ALIGNMENT__);
}
void operator delete(void* block) noexcept {
  release(block);
}
void operator delete(void* block, std::size_t /*bytes*/) noexcept {
  release(block);
}
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
  release(block);
}
void operator delete(void* block, std::size_t /*bytes*/, std::align_val_t /*alignment*/) noexcept {
  release(block);
}

namespace palestra::darwin {
namespace {

long allocations_to_step(World& world, int cycles) {
  const long before = allocation_count;
  for (int i = 0; i < cycles; ++i) world.step();
  return allocation_count - before;
}

TEST_CASE("a cycle allocates nothing once the world's buffers have grown") {
  MatchSetup setup{.seed = 1};
  for (const std::string name : {"hunter", "defender", "swarm"}) {
    setup.entrants.push_back(load_dna(testing::read_source_file("web/bots/" + name + ".txt"), name));
  }
  const World start = Round(setup, 0).world();
  constexpr int cycles = 600;
  World world = start;
  CHECK(allocations_to_step(world, cycles) > 0);

  // Assigning takes the world back to its start, and leaves its buffers as large as they have become.
  world = start;
  CHECK(allocations_to_step(world, cycles) == 0);
  CHECK(world.species[0].born > 0);
  CHECK(world.species[2].born > 0);
  CHECK(world.species.back().died > 0);
}

}  // namespace
}  // namespace palestra::darwin
