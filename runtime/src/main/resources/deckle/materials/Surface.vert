#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Vertex.glsllib"

in vec3 inPosition;
in vec3 inNormal;
in vec2 inTexCoord;
in vec4 inColor;

out vec3 position;
out vec3 normal;
out vec2 uv;
out vec3 paint;

void main() {
    vec4 world = toWorld(inPosition);
    position = world.xyz;
    // Scale is baked into the meshes, so the world matrix only turns and moves.
    normal = mat3(g_WorldMatrix) * inNormal;
    uv = inTexCoord;
    paint = inColor.rgb;
    gl_Position = toClip(world);
}
