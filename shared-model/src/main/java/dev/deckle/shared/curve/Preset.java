package dev.deckle.shared.curve;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import java.util.List;
import java.util.stream.DoubleStream;

/** A shape to start a curve from. */
public enum Preset {
  @Doc("Slows evenly to the top, like a ball.")
  THROWN,
  @Doc("Leaves the ground fast, and lingers at the top.")
  SNAPPY,
  @Doc("Nearly there in half the time, and then drifts up.")
  FLOATY,
  @Doc("Climbs at one speed, and rounds off at the top.")
  ROCKET,
  @Doc("Speeds up evenly, like a stone.")
  GRAVITY,
  @Doc("Lingers, and then goes down fast.")
  @Label("Hang, then drop")
  HANG_THEN_DROP,
  @Doc("Soon at its full speed, and no faster.")
  PARACHUTE,
  @Doc("One speed all the way.")
  STEADY,
  @Doc("Starts and ends gently.")
  EASED,
  @Doc("Starts fast, and ends gently.")
  QUICK_START,
  @Doc("Starts gently, and ends fast.")
  SLOW_START,
  @Doc("Goes a little too far, and settles.")
  OVERSHOOT,
  @Doc("Holds still between four steps.")
  STEPS,
  @Doc("Ends where it began.")
  THERE_AND_BACK,
  @Doc("The same from start to end.")
  UNCHANGING,
  @Doc("Goes evenly down to nothing.")
  DWINDLING,
  @Doc("Holds, and is gone in the last third.")
  LATE_FADE,
  @Doc("Comes at once, and goes slowly.")
  POP,
  @Doc("A floor between two ridges, which drop into the sea.")
  VALLEY,
  @Doc("One crest, with the sea on both sides.")
  RIDGE,
  @Doc("Low, open land between two beaches.")
  PLAIN,
  @Doc("A narrow floor between high walls.")
  CANYON,
  @Doc("Sea on the left, and hills on the right.")
  COAST;

  /** The keys of the shape, from a value at time zero through a change. */
  public List<Key> keys(double duration, double start, double change) {
    return unitKeys().stream()
        .map(
            key ->
                key.stretched(duration, change)
                    .at(key.time() * duration, start + key.value() * change)
                    .tidied())
        .toList();
  }

  private List<Key> unitKeys() {
    Key levelStart = new Key(0, 0, Key.Tangent.FLAT);
    Key levelEnd = new Key(1, 1, Key.Tangent.FLAT);
    Key straightStart = new Key(0, 0, Key.Tangent.LINEAR);
    Key straightEnd = new Key(1, 1, Key.Tangent.LINEAR);
    return switch (this) {
      case THROWN, QUICK_START -> List.of(new Key(), levelEnd);
      case SNAPPY -> List.of(Key.sloping(0, 0, 3), levelEnd);
      case FLOATY -> List.of(new Key(), new Key(0.5, 0.85, Key.Tangent.SMOOTH), levelEnd);
      case ROCKET -> List.of(straightStart, Key.sloping(0.6, 0.75, 1.25), levelEnd);
      case GRAVITY, SLOW_START -> List.of(levelStart, new Key(1, 1, Key.Tangent.SMOOTH));
      case HANG_THEN_DROP -> List.of(levelStart, Key.sloping(1, 1, 3));
      case PARACHUTE -> List.of(levelStart, Key.sloping(0.4, 0.25, 1.25), straightEnd);
      case UNCHANGING -> List.of(levelEnd.at(0, 1), levelEnd);
      case DWINDLING -> List.of(new Key().at(0, 1), new Key().at(1, 0));
      case LATE_FADE -> List.of(new Key().at(0, 1), new Key().at(0.65, 1), new Key().at(1, 0));
      case POP -> List.of(new Key(), new Key().at(0.15, 1), new Key().at(1, 0));
      case VALLEY ->
          List.of(
              levelStart,
              levelEnd.at(0.19, 1),
              new Key(0.38, 0.5, Key.Tangent.SMOOTH),
              levelEnd.at(0.5, 0.45),
              new Key(0.62, 0.5, Key.Tangent.SMOOTH),
              levelEnd.at(0.81, 1),
              levelEnd.at(1, 0));
      case RIDGE -> List.of(levelStart, levelEnd.at(0.5, 1), levelEnd.at(1, 0));
      case PLAIN ->
          List.of(levelStart, levelEnd.at(0.15, 0.35), levelEnd.at(0.85, 0.35), levelEnd.at(1, 0));
      case CANYON ->
          List.of(
              levelStart,
              levelEnd.at(0.12, 1.5),
              levelEnd.at(0.3, 1.5),
              levelEnd.at(0.42, 0.25),
              levelEnd.at(0.58, 0.25),
              levelEnd.at(0.7, 1.5),
              levelEnd.at(0.88, 1.5),
              levelEnd.at(1, 0));
      case COAST ->
          List.of(
              levelStart,
              new Key(0.45, 0.25, Key.Tangent.SMOOTH),
              levelEnd.at(0.82, 1),
              levelEnd.at(1, 0));
      case STEADY -> List.of(straightStart, straightEnd);
      case EASED -> List.of(levelStart, levelEnd);
      case OVERSHOOT -> List.of(new Key(), new Key(0.6, 1.12, Key.Tangent.SMOOTH), levelEnd);
      case STEPS ->
          DoubleStream.of(0, 0.25, 0.5, 0.75, 1)
              .mapToObj(share -> new Key(share, share, Key.Tangent.CONSTANT))
              .toList();
      case THERE_AND_BACK ->
          List.of(levelStart, new Key(0.5, 1, Key.Tangent.SMOOTH), new Key(1, 0, Key.Tangent.FLAT));
    };
  }
}
