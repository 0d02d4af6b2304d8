package dev.deckle.studio.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.appearance.TrialValues;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import org.junit.jupiter.api.Test;

class PlaceholderNamesTest {
  private final Yard yard = new Yard();
  private final Variable coins = yard.variable("coins");
  private final Ref<StringKey> score =
      yard.string("score", "en", "{coins} coins", "de", "{coins} Münzen");

  @Test
  void aRenamedVariableIsRenamedInEveryLanguageAndOutdatesNone() {
    Language german = yard.project.language("de");
    yard.project =
        yard.project.with(
            Layout.fileOf(german),
            german.with(
                score,
                german.translation(score).approved(yard.project.source().translation(score))));
    yard.put(yard.project.stringKeys().get(0).with("countedBy", "coins"));
    Project renamed = PlaceholderNames.with(yard.project, Names.renamed(coins, "gold"));
    assertThat(renamed.languages())
        .extracting(language -> language.translation(score).text())
        .containsExactly("{gold} coins", "{gold} Münzen");
    assertThat(renamed.language("de").translation(score).state(renamed.source().translation(score)))
        .isEqualTo(Translation.State.REVIEWED);
    assertThat(renamed.stringKeys().get(0).countedBy()).isEqualTo("gold");
  }

  @Test
  void aNameThatAnotherVariableHasIsNotMergedIntoItsPlaceholders() {
    yard.variable("gems");
    assertThat(PlaceholderNames.with(yard.project, Names.renamed(coins, "gems")).languages())
        .isEqualTo(yard.project.languages());
  }

  @Test
  void aRenamedInputIsStillShownAsItsKey() {
    InputAction call = yard.declare(new InputAction(Id.random(), "Call", InputAction.Button.H));
    Ref<StringKey> hint = yard.string("hint", "en", "Press {control:Call}");
    Project renamed = PlaceholderNames.with(yard.project, Names.renamed(call, "Whistle"));
    assertThat(renamed.source().translation(hint).text()).isEqualTo("Press {control:Whistle}");
    assertThat(new TrialValues(renamed, "en").said(hint)).isEqualTo("Press H");
  }
}
