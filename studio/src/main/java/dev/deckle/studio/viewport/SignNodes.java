package dev.deckle.studio.viewport;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.appearance.TrialValues;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.screen.paint.ScreenPicture;
import dev.deckle.shared.screen.shown.LiveValues;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Jobs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.application.Platform;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;

/** Shows the screens that objects carry, as the game paints them at its start. */
final class SignNodes extends Group {
  private static final ExecutorService PAINTER = Executors.newSingleThreadExecutor(Jobs::daemon);

  /** In metres: JavaFX cannot favour one of two surfaces in the same place. */
  private static final double LIFT = 0.004;

  /** One screen's picture, which arrives once it has been painted. */
  private static final class Print {
    final PhongMaterial material = new PhongMaterial(Color.gray(0.8));
    volatile List<?> from = List.of();
  }

  private final TriangleMesh square = new TriangleMesh();
  private final Map<Id, Print> prints = new HashMap<>();

  SignNodes() {
    square.getPoints().addAll(-0.5f, 0.5f, 0, -0.5f, -0.5f, 0, 0.5f, -0.5f, 0, 0.5f, 0.5f, 0);
    square.getTexCoords().addAll(0, 0, 0, 1, 1, 1, 1, 0);
    square.getFaces().addAll(0, 0, 1, 1, 2, 2, 0, 0, 2, 2, 3, 3);
  }

  void show(Document document, Family family, String languageTag) {
    Project project = document.project();
    List<Node> faces = new ArrayList<>();
    Set<Screen> used = new HashSet<>();
    for (SceneObject object : family.flattened().objects()) {
      Signboard board =
          object.hiddenInStudio() ? null : object.component(Signboard.class).orElse(null);
      Screen screen =
          board == null ? null : project.find(board.screen(), Screen.class).orElse(null);
      if (board != null && screen != null) {
        Signboard.Face face =
            board.face(screen, object.placement().pose(), object.placement().scale());
        MeshView view = new MeshView(square);
        view.setMaterial(prints.computeIfAbsent(screen.id(), none -> new Print()).material);
        view.getTransforms()
            .add(
                FxMeshes.transform(
                    Affine.of(
                        face.middle().toWorld(new Pose(Vec3.BACK.times(LIFT), Quat.NONE)),
                        new Vec3(face.width(), face.height(), 1))));
        faces.add(view);
        used.add(screen);
      }
    }
    getChildren().setAll(faces);
    prints.keySet().retainAll(used.stream().map(Screen::id).toList());
    if (!document.isDragging()) {
      used.forEach(screen -> paint(screen, project, document.folder().models(), languageTag));
    }
  }

  private void paint(Screen screen, Project project, Artwork files, String languageTag) {
    Print print = requireNonNull(prints.get(screen.id()));
    List<?> from =
        List.of(
            screen,
            languageTag,
            project.settings(),
            project.languages(),
            project.all(FileAsset.class),
            project.all(ConstantTable.class));
    if (from.equals(print.from)) {
      return;
    }
    print.from = from;
    PAINTER.execute(
        () -> {
          if (from.equals(print.from)) {
            ScreenPicture picture = new ScreenPicture();
            picture.show(
                List.of(
                    ShownScreen.of(
                        screen,
                        new TrialValues(project, languageTag, Map.of(), new LiveValues(), false))),
                project.supplies(files, languageTag),
                Signboard.pixelsAcross(screen),
                Signboard.pixelsDown(screen));
            Platform.runLater(
                () -> {
                  print.material.setDiffuseColor(Color.WHITE);
                  print.material.setDiffuseMap(SwingFXUtils.toFXImage(picture.image(), null));
                });
          }
        });
  }
}
