package dev.deckle.runtime.game;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.protocol.TraceLine;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Hears;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Id;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells a listener, if there is one, why rules did or did not fire. */
final class Trace {
  private @Nullable Consumer<TraceLine> listener;

  void listen(@Nullable Consumer<TraceLine> next) {
    listener = next;
  }

  boolean isOn() {
    return listener != null;
  }

  void add(Stage stage, TraceLine.Kind kind, boolean passed, Id subject, Supplier<String> text) {
    if (listener != null) {
      listener.accept(new TraceLine(stage.time(), kind, passed, text.get(), subject.text()));
    }
  }

  /** An event as its declaration says it, with the real parties in place of the targets. */
  static String words(SimEvent.Happened happened, Project project) {
    Sentences sentences = new Sentences(project);
    Event blank = (Event) Descriptor.of(happened.kind()).defaults();
    if (happened.topic() instanceof Event whole) {
      return sentences.of(whole);
    }
    StringBuilder text = new StringBuilder();
    for (Sentences.Phrase phrase : sentences.phrases(blank)) {
      Field field = phrase.field();
      text.append(phrase.words().isEmpty() ? "" : " " + phrase.words())
          .append(field == null ? "" : " " + party(happened, blank, field, sentences));
    }
    Entity addressee = happened.kind() == Hears.class ? happened.subject() : null;
    return text.toString().strip() + (addressee == null ? "" : " to " + addressee.source().name());
  }

  private static String party(
      SimEvent.Happened happened, Event blank, Field field, Sentences sentences) {
    if (!(field.read(blank) instanceof Target)) {
      return sentences.value(field, happened.topic());
    }
    Entity party =
        Target.LAST_SPAWNED.equals(
                Descriptor.with(blank, field.name(), Target.LAST_SPAWNED).subject())
            ? happened.subject()
            : happened.other();
    return party == null ? "something" : party.source().name();
  }
}
