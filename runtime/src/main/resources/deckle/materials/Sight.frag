// A player's correction, and then the eye that a designer looks through, both in linear light.
#import "Common/ShaderLib/GLSLCompat.glsllib"

uniform sampler2D m_Picture;
uniform mat3 m_Correction;
uniform mat3 m_First;
uniform mat3 m_Second;
uniform vec3 m_Divide;

vec3 decoded(vec3 shown) {
    return mix(shown / 12.92, pow((shown + 0.055) / 1.055, vec3(2.4)), step(0.04045, shown));
}

vec3 encoded(vec3 light) {
    return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

void main() {
    vec3 light = clamp(m_Correction * decoded(texelFetch(m_Picture, ivec2(gl_FragCoord.xy), 0).rgb), 0.0, 1.0);
    light = dot(light, m_Divide) >= 0.0 ? m_First * light : m_Second * light;
    gl_FragColor = vec4(encoded(clamp(light, 0.0, 1.0)), 1.0);
}
