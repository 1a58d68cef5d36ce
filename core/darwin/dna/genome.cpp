#include "core/darwin/dna/genome.hpp"

#include <algorithm>

#include "core/common/hash.hpp"
#include "core/darwin/dna/compiler.hpp"

namespace palestra::darwin {
namespace {

bool opens_gene(Op op, Op previous_flow) {
  return op == Op::cond || (op != Op::stop && previous_flow != Op::cond);
}

Signature count_signature(std::span<const Token> tokens) {
  Signature signature{};
  const auto count = [&](int address) { ++signature[address - cell::myup]; };
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const int value = tokens[at].value;
    if (tokens[at].op == Op::read && value >= cell::eye1 && value <= cell::eye9) count(cell::myeye);
    if (tokens[at].op != Op::number) continue;
    if (value == cell::tie) count(cell::myties);
    if (at + 1 == tokens.size() || !is_store(tokens[at + 1].op)) continue;
    if (value >= cell::up && value <= cell::shoot) count(cell::myup + value - cell::up);
    if (value == cell::strpoison) count(cell::mypoison);
    if (value == cell::strvenom) count(cell::myvenom);
  }
  return signature;
}

Block::Kind kind_of_block(Op opening, Block::Kind previous) {
  using Kind = Block::Kind;
  switch (opening) {
    case Op::cond: return Kind::test;
    case Op::start: return previous == Kind::test ? Kind::if_passed : Kind::always;
    case Op::otherwise:
      if (previous == Kind::test) return Kind::if_failed;
      return previous == Kind::if_passed ? Kind::alternative : Kind::never;
    default: return Kind::never;
  }
}

void find_blocks(Genome& genome) {
  Block previous;
  Op previous_flow = Op::stop;
  for (int at = 0; at < genome.size(); ++at) {
    const Op op = genome.tokens[at].op;
    if (is_flow(op)) {
      const auto billed = static_cast<int>(genome.billed.size());
      const int gene = previous.gene + (opens_gene(op, previous_flow) ? 1 : 0);
      previous = {kind_of_block(op, previous.kind), {at, at}, gene, 0, {billed, billed}};
      previous_flow = op;
      genome.blocks.push_back(previous);
    }
    if (genome.blocks.empty()) continue;
    Block& block = genome.blocks.back();
    block.tokens.end = at + 1;
    const bool testing = block.kind == Block::Kind::test;
    if (is_comparison(op) || (is_store(op) && !testing)) {
      genome.billed.push_back(static_cast<std::uint16_t>(at));
      ++block.billed.end;
    }
    if (is_comparison(op)) ++(testing ? genome.standing_comparisons : block.comparisons);
  }
}

}  // namespace

std::vector<TokenRange> find_genes(std::span<const Token> tokens) {
  std::vector<TokenRange> genes;
  Op previous_flow = Op::stop;
  for (int at = 0; at < std::ssize(tokens); ++at) {
    const Op op = tokens[at].op;
    if (is_flow(op) && opens_gene(op, previous_flow)) {
      genes.push_back({at, at + 1});
    } else if (previous_flow != Op::stop) {
      genes.back().end = at + 1;
    }
    if (is_flow(op)) previous_flow = op;
  }
  return genes;
}

Genome::Genome(std::vector<Token> words)
    : tokens(std::move(words)), genes(find_genes(tokens)), signature(count_signature(tokens)) {
  Hasher meanings;
  Hasher origins;
  for (const Token& token : tokens) {
    meanings.add(static_cast<unsigned>(token.op) << 16 | static_cast<std::uint16_t>(token.value));
    origins.add(token.origin);
  }
  hash = meanings.value();
  origins.add(hash);
  identity = origins.value();
  find_blocks(*this);
  program = compile(*this);
}

void Genome::publish(Memory& memory) const {
  publish_size(memory);
  std::copy(signature.begin(), signature.end(), &memory[cell::myup]);
}

}  // namespace palestra::darwin
