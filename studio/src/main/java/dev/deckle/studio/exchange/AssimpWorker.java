package dev.deckle.studio.exchange;

import dev.deckle.shared.protocol.ParentWatch;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;

/** Converts a model file to a plain GLB, in a child process. Arguments: SOURCE RESULT. */
public final class AssimpWorker {
  private AssimpWorker() {}

  public static void main(String[] arguments) {
    ParentWatch.start();
    AIScene scene =
        Assimp.aiImportFile(
            arguments[0],
            Assimp.aiProcess_Triangulate
                | Assimp.aiProcess_JoinIdenticalVertices
                | Assimp.aiProcess_SortByPType
                | Assimp.aiProcess_EmbedTextures);
    if (scene == null
        || Assimp.aiExportScene(scene, "glb2", arguments[1], 0) != Assimp.aiReturn_SUCCESS) {
      System.err.println(Assimp.aiGetErrorString());
      System.exit(1);
    }
  }
}
