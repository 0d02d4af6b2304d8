/** Benchmarks, which docs/performance.md explains. */
@NullMarked
package dev.deckle.benchmarks;

import org.jspecify.annotations.NullMarked;
