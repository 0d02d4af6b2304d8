package dev.deckle.studio.editor.curve;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.CurveRole;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.scene.layout.Region;

/** Some graphs and the one bar of key fields that serves them all, for any editor to lay out. */
public final class CurveGraphs {
  private final List<CurvePane> panes;
  private final KeyBar keys;

  public CurveGraphs(Workbench workbench, CurveHome home, int count, BooleanSupplier snapping) {
    KeyChoice choice = new KeyChoice(workbench.document(), home);
    keys =
        new KeyBar(
            choice,
            workbench.jobs()::say,
            () -> active().board().keepChosenInView(),
            () -> active().board().requestFocus());
    panes =
        Stream.generate(
                () ->
                    new CurvePane(
                        workbench.document(),
                        choice,
                        new CurveBoard(workbench, choice, snapping, keys::type)))
            .limit(count)
            .toList();
    choice.watch(this::showKeys);
  }

  public Region graph(int index) {
    return panes.get(index);
  }

  public Region keyBar() {
    return keys;
  }

  /** {@code about} is a few words for beside its name. */
  public void show(int index, Curve curve, CurveRole role, String about) {
    panes.get(index).show(curve, role, OptionalDouble.empty(), about);
    showKeys();
  }

  /** Marks the value under which a mask makes sea. */
  public void showSea(int index, OptionalDouble level) {
    panes.get(index).board().showSea(level);
  }

  List<CurvePane> panes() {
    return panes;
  }

  void showKeys() {
    keys.show(active().role());
  }

  private CurvePane active() {
    return panes.stream().filter(CurvePane::isActive).findFirst().orElse(panes.get(0));
  }
}
