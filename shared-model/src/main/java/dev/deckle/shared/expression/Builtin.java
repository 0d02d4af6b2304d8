package dev.deckle.shared.expression;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The words and functions of expressions. */
public enum Builtin {
  @Doc("The rule's own object; in a level's rule, the one that the event is about.")
  SELF("self"),
  @Doc("The other object in the event.")
  OTHER("other"),
  @Doc("The player.")
  PLAYER("player"),
  @Doc("The object that was spawned last.")
  LAST_SPAWNED("last spawned"),
  @Doc("No object.")
  NOTHING("nothing"),
  @Doc("Yes.")
  YES("yes"),
  @Doc("No.")
  NO("no"),
  @Doc("Seconds since the level started.")
  TIME("time"),
  @Doc(
      "In a screen's list, the number of the repeat, from 1. In a rule, that of the one that the player used last.")
  ITEM("item"),
  @Doc("Whether the level has ever been won. In a list of levels, that is the item's level.")
  WON("won"),
  @Doc(
      "In a list of levels, whether the item's level is the first, or it or the one before has been won.")
  UNLOCKED("unlocked"),
  @Doc("The smaller of two numbers.")
  MIN("min", Type.Kind.NUMBER, Type.Kind.NUMBER),
  @Doc("The larger of two numbers.")
  MAX("max", Type.Kind.NUMBER, Type.Kind.NUMBER),
  @Doc("A number, kept between a lowest and a highest.")
  CLAMP("clamp", Type.Kind.NUMBER, Type.Kind.NUMBER, Type.Kind.NUMBER),
  @Doc("A number without its sign.")
  ABS("abs", Type.Kind.NUMBER),
  @Doc("The nearest whole number.")
  ROUND("round", Type.Kind.NUMBER),
  @Doc("The whole number at or below.")
  FLOOR("floor", Type.Kind.NUMBER),
  @Doc(
      "Any number from the first up to the second. A recording or a playthrough gets the same ones each time.")
  RANDOM("random", Type.Kind.NUMBER, Type.Kind.NUMBER),
  @Doc("A whole number from 1 to this, as a die would give.")
  DICE("dice", Type.Kind.NUMBER),
  @Doc("How many objects in play have a tag.")
  COUNT("count", Type.Kind.TAG),
  @Doc("Metres between the middles of two objects.")
  DISTANCE("distance", Type.Kind.OBJECT, Type.Kind.OBJECT),
  @Doc("A curve's value at a time.")
  CURVE("curve", Type.Kind.CURVE, Type.Kind.NUMBER),
  @Doc("Whether the player holds an input down.")
  PRESSED("pressed", Type.Kind.INPUT),
  @Doc("How many rows a table has.")
  ROWS("rows", Type.Kind.TABLE),
  @Doc("The second if the first is yes, and otherwise the third.")
  IF("if", Type.Kind.YES_OR_NO, Type.Kind.NUMBER, Type.Kind.NUMBER);

  private final String word;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is unmodifiable.
  private final List<Type.Kind> parameters;

  Builtin(String word, Type.Kind... parameters) {
    this.word = word;
    this.parameters = List.of(parameters);
  }

  public String word() {
    return word;
  }

  public List<Type.Kind> parameters() {
    return parameters;
  }

  /** For example {@code curve(curve, number)}. */
  public String signature() {
    return parameters.isEmpty()
        ? word
        : parameters.stream()
            .map(kind -> Words.label(kind).toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(", ", word + "(", ")"));
  }

  Formula call(List<Formula> given, Glossary glossary) {
    if (given.size() != parameters.size()) {
      throw new Formula.Mistake(
          word
              + " takes "
              + Words.count(parameters.size(), "value")
              + ": "
              + signature()
              + ". Inside brackets, write decimals with a point.");
    }
    for (int i = 0; i < (this == IF ? 1 : given.size()); i++) {
      given.get(i).require(Type.of(parameters.get(i)));
    }
    return switch (this) {
      case SELF -> Formula.live(Type.OBJECT, Facts::self);
      case OTHER -> Formula.live(Type.OBJECT, Facts::other);
      case PLAYER -> Formula.live(Type.OBJECT, Facts::player);
      case LAST_SPAWNED -> Formula.live(Type.OBJECT, Facts::lastSpawned);
      case NOTHING -> Formula.of(Type.OBJECT, Type.NOTHING);
      case YES, NO -> Formula.of(Type.YES_OR_NO, this == YES);
      case TIME -> Formula.live(Type.NUMBER, Facts::time);
      case ITEM -> Formula.live(Type.NUMBER, facts -> (double) facts.item());
      case WON -> Formula.live(Type.YES_OR_NO, Facts::isWon);
      case UNLOCKED -> Formula.live(Type.YES_OR_NO, Facts::isUnlocked);
      case MIN -> Operators.arithmetic(given.get(0), given.get(1), Math::min);
      case MAX -> Operators.arithmetic(given.get(0), given.get(1), Math::max);
      case CLAMP ->
          Operators.arithmetic(
              Operators.arithmetic(given.get(0), given.get(2), Math::min), given.get(1), Math::max);
      case ABS -> Operators.arithmetic(given.get(0), Math::abs);
      case ROUND -> Operators.arithmetic(given.get(0), number -> Math.floor(number + 0.5));
      case FLOOR -> Operators.arithmetic(given.get(0), Math::floor);
      case RANDOM ->
          Formula.live(
              Type.NUMBER,
              facts -> {
                double low = given.get(0).number(facts);
                return Operators.finite(low + facts.random() * (given.get(1).number(facts) - low));
              });
      case DICE ->
          Formula.live(
              Type.NUMBER,
              facts ->
                  1
                      + Math.floor(
                          facts.random() * Math.max(1, Math.floor(given.get(0).number(facts)))));
      case COUNT ->
          Formula.live(Type.NUMBER, facts -> (double) facts.count((Id) given.get(0).value(facts)));
      case DISTANCE ->
          Formula.live(
              Type.NUMBER,
              facts ->
                  Math.min(
                      Operators.FAR,
                      facts.distance(
                          (Id) given.get(0).value(facts), (Id) given.get(1).value(facts))));
      case CURVE ->
          Operators.arithmetic(given.get(1), ((Curve) named(given.get(0), glossary))::valueAt);
      case PRESSED ->
          Formula.live(Type.YES_OR_NO, facts -> facts.isHeld((Id) given.get(0).value(facts)));
      case ROWS ->
          Formula.of(
              Type.NUMBER, (double) ((ConstantTable) named(given.get(0), glossary)).rows().size());
      case IF -> Operators.either(given.get(0), given.get(1), given.get(2));
    };
  }

  static Named named(Formula formula, Glossary glossary) {
    if (!(formula.fixed() instanceof Id id)) {
      throw new Formula.Mistake("Name " + formula.type().words() + " here directly.");
    }
    return glossary.named(id).orElseThrow();
  }
}
