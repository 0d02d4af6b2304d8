package dev.deckle.shared.project;

import dev.deckle.shared.expression.Facts;
import dev.deckle.shared.expression.Formula;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.expression.Type;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.rule.AllOf;
import dev.deckle.shared.rule.AnyOf;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.NoneOf;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.shown.ListItem;
import dev.deckle.shared.screen.shown.LiveValues;
import dev.deckle.shared.strings.Texts;
import java.util.Map;
import java.util.function.Predicate;

/**
 * What screens are bound to with no game running: variables have their starting values, or trial
 * ones. A condition about the world holds, and a half-made widget shows its name.
 */
public final class TrialValues extends ProjectValues {
  private final Project project;
  private final Map<Id, Object> variables;
  private final boolean showsAll;

  /**
   * Makes the values for a preview.
   *
   * @param variables trial values by id, each a {@link Double}, a {@link Boolean} or an {@link Id}
   * @param showsAll whether every condition holds, so that nothing is hidden or disabled
   */
  public TrialValues(
      Project project,
      String languageTag,
      Map<Id, Object> variables,
      LiveValues live,
      boolean showsAll) {
    this(project, project.texts(languageTag), variables, live, showsAll);
  }

  /** With texts that need not be the project's own. */
  public TrialValues(
      Project project, Texts texts, Map<Id, Object> variables, LiveValues live, boolean showsAll) {
    super(project, texts, live);
    this.project = project;
    this.variables = variables;
    this.showsAll = showsAll;
  }

  /** With starting values, and nothing hidden. */
  public TrialValues(Project project, String languageTag) {
    this(project, languageTag, Map.of(), new LiveValues(), true);
  }

  @Override
  protected boolean isWon(Id level) {
    return false;
  }

  @Override
  public Object value(Expression expression, ListItem item) {
    try {
      return Formula.compile(expression, project).value(new Stillness(item));
    } catch (Formula.Mistake listedAsAProblem) {
      return 0.0;
    }
  }

  @Override
  public boolean holds(Condition condition, ListItem item) {
    if (showsAll) {
      return true;
    }
    if (condition instanceof Compare compare) {
      Object left = value(compare.left(), item);
      Object right = value(compare.right(), item);
      return left.getClass() != right.getClass()
          || (compare.comparison().needsNumbers() && !(left instanceof Double))
          || compare.comparison().holds(left, right);
    }
    Predicate<Condition> holds = part -> holds(part, item);
    return condition instanceof AllOf all
        ? all.conditions().stream().allMatch(holds)
        : condition instanceof AnyOf any
            ? any.conditions().stream().anyMatch(holds)
            : !(condition instanceof NoneOf none) || none.conditions().stream().noneMatch(holds);
  }

  @Override
  public String wording(Widget widget, Legend legend, ListItem item) {
    String words = super.wording(widget, legend, item);
    return words.isEmpty() && legend.shows() != Legend.Shows.NOTHING ? widget.name() : words;
  }

  /** A game in which nothing has happened. */
  private final class Stillness implements Facts {
    private final ListItem item;

    Stillness(ListItem item) {
      this.item = item;
    }

    @Override
    public Object value(Variable variable, Id object) {
      Object trial = variables.get(variable.id());
      return trial != null && variable.type().admits(trial)
          ? trial
          : Formula.fixed(variable.start(), variable.type(), project);
    }

    @Override
    public int item() {
      return item.number();
    }

    @Override
    public boolean isUnlocked() {
      return item.unlocked();
    }

    @Override
    public Id self() {
      return Type.NOTHING;
    }

    @Override
    public Id other() {
      return Type.NOTHING;
    }

    @Override
    public Id player() {
      return Type.NOTHING;
    }

    @Override
    public Id lastSpawned() {
      return Type.NOTHING;
    }

    @Override
    public double read(Id object, Readout readout) {
      return 0;
    }

    @Override
    public int count(Id tag) {
      return 0;
    }

    @Override
    public double distance(Id one, Id another) {
      return 0;
    }

    @Override
    public boolean isHeld(Id input) {
      return false;
    }

    @Override
    public double random() {
      return 0;
    }

    @Override
    public double time() {
      return 0;
    }
  }
}
