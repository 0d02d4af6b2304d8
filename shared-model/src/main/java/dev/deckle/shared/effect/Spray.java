package dev.deckle.shared.effect;

import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("One kind of particle in an effect, or a ribbon.")
@Label("Particle layer")
public record Spray(
    Id id,
    @Doc("Shown among the effect's layers.") String name,
    @Doc("How long after the effect's start it begins.") @Unit("s") @Range(min = 0, max = 60)
        double delay,
    @Doc("How long it gives off particles, or how long one pass of its loop takes.")
        @Unit("s")
        @Range(min = Spray.BRIEFEST, max = 600)
        double duration,
    @Doc("Whether it goes on until it is stopped.") boolean loops,
    @Doc("Where particles start, and how many.") Emission emission,
    @Doc("How long they last, and what moves them.") Travel motion,
    @Doc("How they are drawn.") Sprite look,
    @Doc("How they change from birth to death.") @Hidden Ageing overLife)
    implements Named, Conditional {
  static final double BRIEFEST = 0.05;

  public Spray() {
    this(
        Id.random(), "Layer", 0, 1, true, new Emission(), new Travel(), new Sprite(), new Ageing());
  }

  public boolean isRibbon() {
    return look.form() == Sprite.Form.RIBBON;
  }

  /** Whether there is more to see when what gives it off moves. */
  public boolean needsMotion() {
    return isRibbon() || emission.perMetre() > 0;
  }

  public Spray with(Ageing changed) {
    return new Spray(id, name, delay, duration, loops, emission, motion, look, changed);
  }

  /** In seconds, from the effect's start until the last particle of its first pass has gone. */
  public double length() {
    boolean flows = needsMotion() || emission.rate() > 0;
    double lastBurst = emission.bursts().stream().mapToDouble(Burst::time).max().orElse(0);
    return delay + (flows ? duration : Math.min(duration, lastBurst)) + motion.life();
  }

  @Override
  public boolean uses(String field) {
    return !field.equals("emission") || !isRibbon();
  }
}
