package dev.deckle.shared.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A text that is chosen from a list, and not typed. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.RECORD_COMPONENT, ElementType.METHOD})
public @interface PickFrom {
  /** The lists that there are. */
  enum Source {
    PROPERTIES,
    COLOURS,
    ANIMATIONS,
    ANIMATED,
    LANGUAGES
  }

  Source value();
}
