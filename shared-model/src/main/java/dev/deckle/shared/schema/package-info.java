/**
 * How project data is declared: ids, references, annotations, and the descriptors read from them. A
 * declared record has a public constructor without arguments, which gives its defaults.
 */
@NullMarked
package dev.deckle.shared.schema;

import org.jspecify.annotations.NullMarked;
