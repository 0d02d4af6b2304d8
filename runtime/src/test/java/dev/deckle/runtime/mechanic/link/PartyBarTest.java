package dev.deckle.runtime.mechanic.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.input.Cursor;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.input.MenuInput;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.PartyBar;
import dev.deckle.shared.playthrough.PressWidget;
import dev.deckle.shared.rule.Say;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.layout.Gauge;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.screen.shown.Member;
import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.validation.Validation;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PartyBarTest {
  private final Gorge gorge = new Gorge();
  private final Yard yard = gorge.yard;

  private static ShownScreen bar(Drive drive) {
    return drive.game.screens().partyBar(drive.game.texts()).orElseThrow();
  }

  private static List<Member> members(Drive drive) {
    return bar(drive).all().filter(Shown::isUsable).map(each -> each.item().member()).toList();
  }

  @Test
  void theBuiltInBarNamesThePartyInThePlayersLanguageAndMarksIt() {
    SceneObject first = gorge.party.get(0);
    yard.put(
        first.with(
            Yard.with(
                first.component(Linkable.class).orElseThrow(),
                "title",
                yard.string("Name", "en", "Potato", "de", "Kartoffel"))));
    Drive drive = new Drive(yard.project, yard, "de").follow(gorge.place(1, 1.5, 9.75, 0));
    assertThat(Layer.texts(drive.game.layers()))
        .containsExactly("Kartoffel", "Cat 1", "Cat 2", "Cat 3");
    assertThat(members(drive))
        .extracting(Member::placed)
        .containsExactly(false, true, false, false);
    assertThat(members(drive))
        .extracting(Member::chosen)
        .containsExactly(false, false, true, false);
    assertThat(
            bar(drive)
                .all()
                .filter(each -> each.widget().edge() > 0)
                .map(each -> each.item().name()))
        .containsExactly("Cat 2");
  }

  @Test
  void aClickOnTheBarChoosesAndPlacesNothingBehindIt() {
    Drive drive = new Drive(yard).idle(0.1);
    String key = bar(drive).all().filter(Shown::isUsable).toList().get(3).key();
    for (boolean down : new boolean[] {false, true, true, false, false}) {
      drive.game.step(
          InputFrame.sideOn(Vec3.RIGHT, 0, Set.of(), down)
              .with(Cursor.at(new Vec3(1.5, 9.75, 0), 0))
              .with(new MenuInput(key, 0, down ? List.of(MenuInput.Key.CLICK) : List.of())));
    }
    assertThat(members(drive))
        .extracting(Member::chosen)
        .containsExactly(false, false, false, true);
    assertThat(members(drive)).noneMatch(Member::placed);
  }

  @Test
  void aProjectsOwnBarTakesItsPlaceAndAPlaythroughCanPressIt() {
    Screen own = yard.put(PartyBar.copy(yard.project));
    Widget button = own.allWidgets().filter(Widget::isControl).findFirst().orElseThrow();
    Drive drive =
        new Drive(yard).follow(Yard.with(new PressWidget(), "widget", Ref.to(button), "item", 3));
    assertThat(drive.game.layers())
        .extracting(layer -> layer.shown().screen())
        .containsExactly(own);
    assertThat(drive.read(gorge.party.get(2), Readout.CHOSEN)).isEqualTo(1);
    assertThat(Validation.of(yard.project, yard)).isEmpty();
  }

  @Test
  void whatIsSaidKeepsAboveTheBar() {
    yard.after(0, Yard.with(new Say(), "string", yard.string("Hint", "en", "Build a bridge")));
    Drive drive = new Drive(yard).idle(0.2);
    double top = ScreenLayout.of(bar(drive), Gauge.ROUGH).placed().get(0).box().y();
    Layer caption = Lists.ofType(drive.game.layers(), Layer.Caption.class).get(0);
    assertThat(Lists.last(ScreenLayout.of(caption.shown(), Gauge.ROUGH).placed()).box().bottom())
        .isLessThan(top);
  }
}
