package dev.deckle.studio.exchange;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.geometry.mesh.Polygons;
import dev.deckle.shared.io.NativesFolder;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.protocol.ParentWatch;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** Converts a model file to a GLB of triangles, in a child process. Arguments: SOURCE RESULT. */
public final class AssimpWorker {
  private AssimpWorker() {}

  public static void main(String[] arguments) throws IOException {
    ParentWatch.start();
    NativesFolder.claim();
    AIPropertyStore options = requireNonNull(Assimp.aiCreatePropertyStore());
    Assimp.aiSetImportPropertyInteger(
        options,
        Assimp.AI_CONFIG_PP_SBP_REMOVE,
        Assimp.aiPrimitiveType_POINT | Assimp.aiPrimitiveType_LINE);
    Assimp.aiSetImportPropertyInteger(options, Assimp.AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, 0);
    Path source;
    try {
      source = BinaryPly.asText(Path.of(arguments[0]), Path.of(arguments[1] + ".ply"));
    } catch (IOException failure) {
      fail(Refusal.cause(failure) + " Export it again from the program that made it.");
      return;
    }
    // GlobalScale applies the unit that an FBX states.
    AIScene scene =
        Assimp.aiImportFileExWithProperties(
            source.toString(),
            Assimp.aiProcess_JoinIdenticalVertices
                | Assimp.aiProcess_SortByPType
                | Assimp.aiProcess_GlobalScale,
            null,
            options);
    if (scene == null) {
      String cause = String.valueOf(Assimp.aiGetErrorString());
      fail(
          cause
              + (cause.contains("could not open referenced file")
                  ? ". Put that file beside the model."
                  : " Export it again from the program that made it."));
      return;
    }
    for (int i = 0; i < scene.mNumMeshes(); i++) {
      triangulate(AIMesh.create(requireNonNull(scene.mMeshes()).get(i)));
    }
    if (Assimp.aiExportScene(scene, "glb2", arguments[1], 0) != Assimp.aiReturn_SUCCESS) {
      fail(
          "The result could not be written to " + arguments[1] + ". Check that its disk has room.");
    }
    AssimpTextures.list(scene, Path.of(arguments[1]));
  }

  private static void fail(String message) {
    System.err.println(message);
    System.exit(1);
  }

  /**
   * Assimp's own triangulation loses area from concave faces. The process's end frees the memory.
   */
  private static void triangulate(AIMesh mesh) {
    if ((mesh.mPrimitiveTypes() & Assimp.aiPrimitiveType_POLYGON) == 0) {
      return;
    }
    IntStream.Builder triangles = IntStream.builder();
    AIVector3D.Buffer vertices = mesh.mVertices();
    for (AIFace face : mesh.mFaces()) {
      IntBuffer ids = face.mIndices();
      List<Vec3> corners =
          IntStream.range(0, ids.remaining())
              .mapToObj(i -> vertices.get(ids.get(i)))
              .map(at -> new Vec3(at.x(), at.y(), at.z()))
              .toList();
      Arrays.stream(Polygons.triangulate(corners)).map(ids::get).forEach(triangles::add);
    }
    int[] indices = triangles.build().toArray();
    IntBuffer stored = MemoryUtil.memAllocInt(indices.length).put(0, indices);
    AIFace.Buffer faces = AIFace.calloc(indices.length / 3);
    for (int i = 0; i < faces.capacity(); i++) {
      faces.get(i).mIndices(stored.slice(3 * i, 3));
    }
    mesh.mFaces(faces).mPrimitiveTypes(Assimp.aiPrimitiveType_TRIANGLE);
  }
}
