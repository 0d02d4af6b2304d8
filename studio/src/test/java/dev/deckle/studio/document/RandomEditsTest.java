package dev.deckle.studio.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Checkout;
import dev.deckle.shared.RandomValues;
import dev.deckle.shared.Shapes;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.io.glb.GlbWriter;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Walk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Edits a sample at random, through the declarations, so that new fields are covered unasked. */
class RandomEditsTest {
  private static final int EDITS = 80;
  private static final int EDITS_PER_SAVE = 16;

  @TempDir Path root;
  private RandomValues values;
  private Document document;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void savingThenLoadingChangesNothingAndUndoingEverythingRestoresTheBytes(long seed)
      throws IOException {
    values = new RandomValues(new Random(seed), new HashSet<>());
    ProjectFolder sample = new ProjectFolder(values.pick(Checkout.samples()));
    sample.copyTo(root, sample.saved());
    Map<String, String> original = Checkout.files(root);
    document = new Document(new ProjectFolder(root));

    for (int i = 1; i <= EDITS; i++) {
      document.restructure("Edit", now -> now.next(anyEdit(now.stored())), List.of());
      if (i % EDITS_PER_SAVE == 0) {
        document.folder().save(document.stored());
        assertThat(new ProjectFolder(root).saved()).isEqualTo(document.stored());
      }
    }
    Map<String, String> edited = Checkout.files(root);
    assertThat(edited).isNotEqualTo(original);

    while (document.undoLabel().isPresent()) {
      document.undo();
    }
    document.folder().save(document.stored());
    assertThat(Checkout.files(root)).isEqualTo(original);

    while (document.redoLabel().isPresent()) {
      document.redo();
    }
    document.folder().save(document.stored());
    assertThat(Checkout.files(root)).isEqualTo(edited);
  }

  private Project anyEdit(Project project) {
    return switch (values.random().nextInt(10)) {
      case 0 -> delete(project);
      case 1 -> create(project);
      case 2 -> importModel(project);
      default -> changeValue(project);
    };
  }

  private Project delete(Project project) {
    return project.without(
        values
            .pick(
                project.everythingNamed().stream()
                    .filter(found -> !(found.value() instanceof Settings))
                    .toList())
            .value()
            .id());
  }

  private Project create(Project project) {
    Class<?> kind = values.pick(Layout.FOLDERS).holds();
    return kind != Model.class && values.record(kind) instanceof Asset asset
        ? project.with(asset)
        : project;
  }

  /** A new model, or another GLB for one that is there. */
  private Project importModel(Project project) {
    List<Model> models = new ArrayList<>(project.all(Model.class));
    models.add((Model) values.record(Model.class));
    byte[] glb =
        GlbWriter.write(Shapes.box(Vec3.ZERO, Vec3.ONE.times(values.random().nextDouble(1, 9))));
    return document.folder().models().add(project, values.pick(models), glb);
  }

  private Project changeValue(Project project) {
    String file = values.pick(List.copyOf(project.parts().keySet()));
    Part part = project.part(file);
    List<Walk.Visit> editable = new ArrayList<>();
    Walk.through(
        part,
        visit -> {
          Object holder = visit.address().parent().read(part);
          boolean rowKey = holder instanceof Map && visit.type() instanceof FieldType.Reference;
          boolean glb = holder instanceof FileRef || visit.value() instanceof FileRef;
          if (!rowKey && !glb && visit.type() != FieldType.Plain.ID) {
            editable.add(visit);
          }
        });
    Walk.Visit visit = values.pick(editable);
    return project.with(
        file, visit.address().write(part, values.value(visit.type(), visit.field())));
  }
}
