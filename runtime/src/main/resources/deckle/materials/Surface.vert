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
    vec3 outwards = inNormal;
#ifdef INSTANCING
    // A copy may be stretched, which tips its normals the other way. All else has its scale baked into its mesh.
    outwards /= vec3(dot(inInstanceData[0], inInstanceData[0]), dot(inInstanceData[1], inInstanceData[1]), dot(inInstanceData[2], inInstanceData[2]));
#endif
    normal = TransformWorld(vec4(outwards, 0.0)).xyz;
    uv = inTexCoord;
    paint = inColor.rgb;
    gl_Position = toClip(world);
}
