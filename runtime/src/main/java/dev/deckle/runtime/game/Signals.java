package dev.deckle.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.rule.Cancel;
import dev.deckle.shared.rule.Hears;
import dev.deckle.shared.rule.Send;
import dev.deckle.shared.rule.Signal;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The signals that have been sent and are not due yet. */
final class Signals {
  private record Sent(long dueTick, SimEvent.Happened event) {}

  private final Stage stage;
  private final List<Sent> waiting = new ArrayList<>();

  Signals(Stage stage) {
    this.stage = stage;
  }

  void send(Send send, Cast cast) {
    long delay = Simulation.ticks(cast.number(send.delay()));
    List<@Nullable Entity> addressees = new ArrayList<>(cast.places(send.to()));
    if (send.to().kind() == Target.Kind.ANYTHING) {
      addressees.add(null);
    }
    for (Entity addressee : addressees) {
      SimEvent.Happened event =
          new SimEvent.Happened(Hears.class, send.signal(), addressee, cast.self);
      if (delay > 0) {
        waiting.add(new Sent(stage.tick + delay, event));
      } else {
        stage.world.emit(event);
      }
    }
  }

  void cancel(Cancel cancel, Cast cast) {
    waiting.removeIf(
        sent ->
            Objects.equals(sent.event.topic(), cancel.signal())
                && cast.means(cancel.to(), sent.event.subject()));
  }

  record Waiting(long dueTick, Parties parties) {}

  /** The cause of each is its signal. */
  record Kept(List<Waiting> waiting) {}

  Kept keep() {
    return new Kept(
        waiting.stream()
            .map(
                sent ->
                    new Waiting(
                        sent.dueTick,
                        Parties.of(
                            ((Ref<?>) requireNonNull(sent.event.topic())).id(),
                            sent.event.subject(),
                            sent.event.other())))
            .toList());
  }

  void restore(Kept kept) {
    for (Waiting each : kept.waiting) {
      Cast cast = each.parties.in(stage);
      if (cast.self != null || each.parties.self() == null) {
        waiting.add(
            new Sent(
                each.dueTick,
                new SimEvent.Happened(
                    Hears.class, new Ref<Signal>(cast.cause()), cast.self, cast.other)));
      }
    }
  }

  void step() {
    waiting.stream()
        .filter(sent -> sent.dueTick <= stage.tick)
        .forEach(sent -> stage.world.emit(sent.event));
    waiting.removeIf(sent -> sent.dueTick <= stage.tick);
  }
}
