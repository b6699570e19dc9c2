"""Who serves models, and how each wants to be spoken to."""

from dataclasses import dataclass
from typing import Literal

import httpx2

SAMPLE = "sample"

Format = Literal["chat", "responses", "anthropic", "gemini"]


@dataclass(frozen=True)
class Provider:
    name: str
    base_url: str | None = None
    key_variable: str | None = None
    """Where its own tools look for the key. None if it needs no key."""
    catalogue: str | None = None
    """What stands before its models' names in litellm's list of prices."""
    format: Format = "chat"
    embeds: bool = True
    output_limit_field: str = "max_tokens"
    demands_reasoning: bool = False
    """It refuses a tool call without `reasoning_content`, even one that another model made."""


_OPENAI = "https://api.openai.com/v1"

PROVIDERS = {
    "openai": Provider("OpenAI", _OPENAI, "OPENAI_API_KEY", "", output_limit_field="max_completion_tokens"),
    "openai_responses": Provider("OpenAI (Responses API)", _OPENAI, "OPENAI_API_KEY", "", "responses", embeds=False),
    "anthropic": Provider(
        "Anthropic", "https://api.anthropic.com/v1", "ANTHROPIC_API_KEY", "", "anthropic", embeds=False
    ),
    "gemini": Provider(
        "Gemini", "https://generativelanguage.googleapis.com/v1beta", "GEMINI_API_KEY", "gemini/", "gemini"
    ),
    "azure": Provider(
        "Azure OpenAI", None, "AZURE_OPENAI_API_KEY", "azure/", output_limit_field="max_completion_tokens"
    ),
    "deepseek": Provider(
        "DeepSeek", "https://api.deepseek.com/v1", "DEEPSEEK_API_KEY", "deepseek/", embeds=False, demands_reasoning=True
    ),
    "qwen": Provider("Qwen", "https://dashscope.aliyuncs.com/compatible-mode/v1", "DASHSCOPE_API_KEY", "dashscope/"),
    "kimi": Provider(
        "Kimi", "https://api.moonshot.cn/v1", "MOONSHOT_API_KEY", "moonshot/", embeds=False, demands_reasoning=True
    ),
    "zhipu": Provider("Zhipu", "https://open.bigmodel.cn/api/paas/v4", "ZHIPUAI_API_KEY", "zai/"),
    "minimax": Provider("MiniMax", "https://api.minimaxi.com/v1", "MINIMAX_API_KEY", "minimax/", embeds=False),
    "baidu": Provider("Baidu Qianfan", "https://qianfan.baidubce.com/v2", "QIANFAN_API_KEY"),
    "openrouter": Provider("OpenRouter", "https://openrouter.ai/api/v1", "OPENROUTER_API_KEY", "openrouter/"),
    "ollama": Provider("Ollama", "http://127.0.0.1:11434/v1"),
    "vllm": Provider("vLLM", "http://127.0.0.1:8000/v1"),
    "sglang": Provider("SGLang", "http://127.0.0.1:30000/v1"),
    "lmstudio": Provider("LM Studio", "http://127.0.0.1:1234/v1"),
    "llamacpp": Provider("llama.cpp", "http://127.0.0.1:8080/v1"),
    "custom": Provider("OpenAI-compatible"),
}


def address_for(provider: str, typed: str) -> str:
    """Each provider's own pages give its address in several forms."""
    url = httpx2.URL(typed)
    if provider == "azure" and (url.path == "/" or "/openai" in url.path):
        return str(url.copy_with(path=f"{url.path.partition('/openai')[0].rstrip('/')}/openai/v1"))
    if provider == "gemini":
        return f"{typed}/v1beta" if url.path == "/" else typed.removesuffix("/openai")
    lacks_version = not typed.endswith("/v1") if provider == "anthropic" else url.path == "/" and provider != "custom"
    return f"{typed}/v1" if lacks_version else typed


def key_headers(wire: Format, key: str) -> dict[str, str]:
    if wire == "anthropic":
        return {"x-api-key": key, "anthropic-version": "2023-06-01"}
    if wire == "gemini":
        return {"x-goog-api-key": key}
    return {"authorization": f"Bearer {key or 'none'}"}
