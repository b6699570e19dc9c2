"""litellm, set up to keep to itself. Importing this takes seconds and 200 MB."""

import logging
import os

# Unless told otherwise, importing it fetches these lists from the internet and reads any `.env` nearby.
_LISTS = ("ANTHROPIC_BETA_HEADERS", "AUTOROUTER_PRESETS", "BLOG_POSTS", "MODEL_COST_MAP", "POLICY_TEMPLATES")
os.environ.update({f"LITELLM_LOCAL_{name}": "True" for name in _LISTS}, LITELLM_MODE="PRODUCTION")

import httpx  # noqa: E402
import litellm  # noqa: E402
from litellm.caching.llm_caching_handler import LLMClientCache  # noqa: E402
from litellm.llms.custom_httpx.http_handler import AsyncHTTPHandler  # noqa: E402
from litellm.llms.openai.responses.transformation import OpenAIResponsesAPIConfig  # noqa: E402

from staffroom_cloud.features.models.translated.exchange import Transport  # noqa: E402

_CLIENT = AsyncHTTPHandler(client=httpx.AsyncClient(transport=Transport(), trust_env=False))


class _OneClient(LLMClientCache):
    """Passing `client` to a call is not enough: the bridge to the Responses API drops it, and asks here."""

    def get_cache(self, key: str, *_: object, **__: object) -> AsyncHTTPHandler | None:
        return _CLIENT if key.startswith("async_httpx_client") else None


litellm.in_memory_llm_clients_cache = _OneClient()
# A model that is newer than its list would be asked without streaming, and so be silent until it has finished.
OpenAIResponsesAPIConfig.should_fake_stream = lambda *_, **__: False  # type: ignore[method-assign]
litellm.disable_hf_tokenizer_download = True
litellm.disable_token_counter = True
litellm.suppress_debug_info = True
litellm.drop_params = True
litellm.modify_params = True
# Its errors quote prompts, and each one reaches the person as a notice anyway.
logging.getLogger("LiteLLM").disabled = True

complete = litellm.acompletion
