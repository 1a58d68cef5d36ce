#pragma once

#include <array>
#include <vector>

#include "core/darwin/dna/genome.hpp"

// The compiler's view of a genome: its stack traffic resolved into expression trees. Trees have no side
// effects, so one whose value turns out not to matter is never worked out.
namespace palestra::darwin {

/// An index into Statements::nodes.
using NodeId = int;
constexpr NodeId no_node = -1;

struct Node {
  enum class Kind : std::uint8_t { constant, cell, temporary, operation };
  Kind kind = Kind::constant;
  Op op = Op::number;
  bool reads_memory = false;
  /// The constant, or the cell's address.
  int value = 0;
  /// Nodes in this tree.
  int size = 1;
  std::array<NodeId, 3> operands{no_node, no_node, no_node};
};

enum class StackId : std::uint8_t { numbers, truths };

struct Statement {
  enum class Kind : std::uint8_t {
    /// These give `result` the value of `value`, a random number up to it, or the top of a real stack.
    assign,
    random,
    pop,
    peek,
    /// Puts `value` on a real stack.
    push,
    /// Runs `op` on a real stack.
    shuffle,
    /// Runs the store word `op` on `address` and `value`, if `gate` holds.
    store,
    /// The same, where a later word may find the operands that it leaves behind if it does not write.
    store_with_leftovers,
    /// The same with its operands on the real stack.
    store_from_stack,
    set_gene,
    /// What lies between these runs if `gate` holds.
    open_body,
    close_body,
  };
  Kind kind = Kind::assign;
  StackId stack = StackId::numbers;
  Op op = Op::number;
  NodeId result = no_node;
  NodeId value = no_node;
  NodeId address = no_node;
  NodeId gate = no_node;
  /// The token of a store; the block of a body or of `set_gene`.
  int position = 0;
};

struct Statements {
  std::vector<Node> nodes;
  std::vector<Statement> list;
  /// For each node that is a temporary, how often the list reads it.
  std::vector<int> uses;
};

Statements to_statements(const Genome& genome);

}  // namespace palestra::darwin
