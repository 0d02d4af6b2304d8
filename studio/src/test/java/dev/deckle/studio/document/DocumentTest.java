package dev.deckle.studio.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Placement;
import dev.deckle.studio.edit.Deletion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentTest {
  @TempDir Path root;
  private final Yard yard = new Yard();
  private Document document;

  @BeforeEach
  void open() throws IOException {
    document = new Document(yard.saveTo(root));
  }

  private UnaryOperator<Project> moveTo(double x) {
    return project -> project.with(yard.player.placed(new Placement().at(new Vec3(x, 0, 0))));
  }

  @Test
  void aWholeDragIsOneStep() {
    Document.Gesture drag = document.begin("Move");
    DoubleStream.of(1, 2, 3).forEach(x -> drag.update(moveTo(x)));
    drag.commit();
    document.undo();
    assertThat(document.project()).isEqualTo(yard.project);
    assertThat(document.undoLabel()).isEmpty();
    document.redo();
    assertThat(document.project()).isEqualTo(moveTo(3).apply(yard.project));
  }

  @Test
  void aCancelledDragAndAnEditThatChangesNothingLeaveNoStep() {
    Document.Gesture drag = document.begin("Move");
    drag.update(moveTo(1));
    document.cancelGesture();
    drag.update(moveTo(2));
    drag.commit();
    document.edit("Move", moveTo(-0.0));
    assertThat(document.isUnsaved()).isFalse();
    assertThat(document.undoLabel()).isEmpty();
  }

  @Test
  void undoSurvivesSavingAndShowsWhereItActed() {
    document.select(yard.ground.id());
    document.edit("Delete", project -> project.without(yard.ground.id()));
    document.folder().save(document.project());
    assertThat(document.isUnsaved()).isFalse();
    assertThat(document.selection()).isEmpty();
    document.undo();
    assertThat(document.isUnsaved()).isTrue();
    assertThat(document.selection()).containsExactly(yard.ground.id());
  }

  @Test
  void deletingListsWhatStillUsesAThing() {
    assertThat(Deletion.users(Resolution.of(yard.project), List.of(Yard.JUMP)))
        .extracting(Place::within)
        .containsExactly("Object “Player” › Player › Jump curve");
    assertThat(Deletion.users(Resolution.of(yard.project), List.of(Yard.JUMP, yard.player)))
        .isEmpty();
  }
}
