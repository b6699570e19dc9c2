// Made by `npm run api`. Do not edit.

export interface paths {
    "/api/conversations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Conversations
         * @description Those with something in them, the most recently active first.
         */
        get: operations["list_conversations"];
        put?: never;
        /** Start Conversation */
        post: operations["start_conversation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/conversations/{conversation_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Conversation */
        get: operations["get_conversation"];
        put?: never;
        post?: never;
        /**
         * Delete Conversation
         * @description For good. Work that is under way in it is stopped.
         */
        delete: operations["delete_conversation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/conversations/{conversation_id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Messages */
        get: operations["list_messages"];
        put?: never;
        /**
         * Post Message
         * @description Accepted at once. Sent while the agent works, it reaches the next model call.
         */
        post: operations["post_message"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/conversations/{conversation_id}/stop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop */
        post: operations["stop"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/conversations/{conversation_id}/messages/{own_message_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete Message
         * @description For good, with the steps and the reply that it led to.
         */
        delete: operations["delete_message"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/conversations/{conversation_id}/attachments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload Attachment
         * @description The body is the file. A message then names its id.
         */
        post: operations["upload_attachment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/conversations/{conversation_id}/attachments/{attachment_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Attachment */
        get: operations["get_attachment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/conversations/{conversation_id}/context": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Context */
        get: operations["get_context"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Api Tokens */
        get: operations["list_api_tokens"];
        put?: never;
        /**
         * Issue Api Token
         * @description The token is in this reply and in no other.
         */
        post: operations["issue_api_token"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tokens/{api_token_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke Api Token */
        delete: operations["revoke_api_token"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tenants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Tenants */
        get: operations["list_tenants"];
        put?: never;
        /** Create Tenant */
        post: operations["create_tenant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Setup State */
        get: operations["get_setup_state"];
        put?: never;
        /** Set Up */
        post: operations["set_up"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Log In */
        post: operations["log_in"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Log Out */
        post: operations["log_out"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Tokens */
        get: operations["list_tokens"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/tokens/{token_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke Token */
        delete: operations["revoke_token"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Me */
        get: operations["get_me"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change Me */
        patch: operations["change_me"];
        trace?: never;
    };
    "/api/me/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change Password */
        post: operations["change_password"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/company": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change Company */
        patch: operations["change_company"];
        trace?: never;
    };
    "/api/users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List People
         * @description `department_id` takes in the departments below it.
         */
        get: operations["list_people"];
        put?: never;
        /** Add Person */
        post: operations["add_person"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{person_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Person */
        get: operations["get_person"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change Person */
        patch: operations["change_person"];
        trace?: never;
    };
    "/api/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Invitations */
        get: operations["list_invitations"];
        put?: never;
        /** Invite */
        post: operations["invite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invitations/{invitation_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke Invitation */
        delete: operations["revoke_invitation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invitations/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Preview Invitation */
        post: operations["preview_invitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invitations/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Accept Invitation */
        post: operations["accept_invitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Agents */
        get: operations["list_agents"];
        put?: never;
        /** Hire Agent */
        post: operations["hire_agent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{agent_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Agent */
        get: operations["get_agent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change Agent */
        patch: operations["change_agent"];
        trace?: never;
    };
    "/api/agents/{agent_id}/key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Issue Key
         * @description Replaces the agent's key.
         */
        post: operations["issue_key"];
        /** Revoke Key */
        delete: operations["revoke_key"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/approvals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Approvals
         * @description Newest first: those that the caller can answer, and those that their own requests wait for.
         */
        get: operations["list_approvals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/approvals/{approval_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Approval */
        get: operations["get_approval"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/approvals/{approval_id}/decision": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Decide */
        post: operations["decide"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/permissions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Permissions
         * @description Newest first: those that the caller granted, and those of the agents that they manage.
         */
        get: operations["list_permissions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/permissions/{permission_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke Permission */
        delete: operations["revoke_permission"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/digest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Digest
         * @description What the caller's own agents did at level L2, newest first.
         */
        get: operations["list_digest"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Audit Events
         * @description Newest first. `q` looks in the action and in the names of the actor and the object.
         */
        get: operations["list_audit_events"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/audit/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Audit Events
         * @description Oldest first, up to the event that records this export. The header `X-Audit-Head` gives the chain's head.
         */
        get: operations["export_audit_events"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/audit/head": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Audit Head
         * @description It covers every event so far.
         */
        get: operations["get_audit_head"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/audit/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Verify Audit Log */
        post: operations["verify_audit_log"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/volumes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Volumes */
        get: operations["list_volumes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/volumes/{volume_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Volume */
        get: operations["get_volume"];
        put?: never;
        post?: never;
        /**
         * Remove Mirror
         * @description Removes the cloud's copy and its history. The folder on the laptop stays.
         */
        delete: operations["remove_mirror"];
        options?: never;
        head?: never;
        /** Share Mirror */
        patch: operations["share_mirror"];
        trace?: never;
    };
    "/api/volumes/{volume_id}/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Entries
         * @description One folder, subfolders first. With `q`, the files anywhere in the volume whose path holds it.
         */
        get: operations["list_entries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/volumes/{volume_id}/files/{path}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get File
         * @description Always as a download, so that no file is ever a page of the console's origin. The ETag is its revision.
         */
        get: operations["get_file"];
        /**
         * Put File
         * @description The body is the file. By default a manager writes the shared file, unless they have a personal copy.
         */
        put: operations["put_file"];
        post?: never;
        /** Delete File */
        delete: operations["delete_file"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/volumes/{volume_id}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Versions */
        get: operations["list_versions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/volumes/{volume_id}/trash": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Trash
         * @description The last content of each deleted file.
         */
        get: operations["list_trash"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/volumes/{volume_id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Restore Version */
        post: operations["restore_version"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/volumes/{volume_id}/share": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Share File
         * @description Makes the caller's personal copy the one that everyone sees.
         */
        post: operations["share_file"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/inspections": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Inspections
         * @description Newest first: those of the caller's own things, or all of them for an admin.
         */
        get: operations["list_inspections"];
        put?: never;
        /**
         * Inspect
         * @description Each person whose words it holds is told.
         */
        post: operations["inspect"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/servers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Mcp Servers */
        get: operations["list_mcp_servers"];
        put?: never;
        /**
         * Add Mcp Server
         * @description It is kept even if it does not answer.
         */
        post: operations["add_mcp_server"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/paste": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Paste Mcp Servers
         * @description Adds all of them, or none.
         */
        post: operations["paste_mcp_servers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/servers/{mcp_server_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Mcp Server */
        get: operations["get_mcp_server"];
        put?: never;
        post?: never;
        /** Remove Mcp Server */
        delete: operations["remove_mcp_server"];
        options?: never;
        head?: never;
        /** Change Mcp Server */
        patch: operations["change_mcp_server"];
        trace?: never;
    };
    "/api/mcp/servers/{mcp_server_id}/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Refresh Mcp Server */
        post: operations["refresh_mcp_server"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/servers/{mcp_server_id}/tools": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Mcp Tools
         * @description Also those that are left out, each with its flaw.
         */
        get: operations["list_mcp_tools"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change Mcp Tools */
        patch: operations["change_mcp_tools"];
        trace?: never;
    };
    "/api/mcp/registry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Mcp Registry */
        get: operations["get_mcp_registry"];
        /** Set Mcp Registry */
        put: operations["set_mcp_registry"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{agent_id}/mcp-tools": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Employee Mcp Tools
         * @description By server, each with the level that the gate gives it.
         */
        get: operations["list_employee_mcp_tools"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search
         * @description The caller's own conversations, and the files that they can see, by keyword. The best first.
         */
        get: operations["search"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/volumes/{volume_id}/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Notes
         * @description Long-term memory, then the daily notes from the newest.
         */
        get: operations["list_notes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/volumes/{volume_id}/notes/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search Notes
         * @description By keyword, and by meaning too if the company has an embedding model.
         */
        get: operations["search_notes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/models": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Models */
        get: operations["list_models"];
        put?: never;
        /** Add Model */
        post: operations["add_model"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/models/providers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Providers */
        get: operations["list_providers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/models/found": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find Models
         * @description What this server's machine offers. It is a platform admin's to see.
         */
        get: operations["find_models"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/models/names": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** List Model Names */
        post: operations["list_model_names"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/models/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Test New Model
         * @description Makes one real call, and stores nothing.
         */
        post: operations["test_new_model"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/models/{model_id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Test Model */
        post: operations["test_model"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/models/{model_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove Model */
        delete: operations["remove_model"];
        options?: never;
        head?: never;
        /** Change Model */
        patch: operations["change_model"];
        trace?: never;
    };
    "/api/pages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Pages
         * @description Those made for the caller, or by an employee whom they manage.
         */
        get: operations["list_pages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/pages/{page_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take Down Page */
        delete: operations["take_down_page"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/relationships/graph": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Organisation
         * @description Everyone, the agents that the caller may see, and the relationships among them.
         */
        get: operations["get_organisation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/relationships": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Relationships */
        get: operations["list_relationships"];
        put?: never;
        /**
         * Relate
         * @description Lets the agent write to the participant. Posted again, it changes the kind and the description.
         */
        post: operations["relate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/relationships/{relationship_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Unrelate */
        delete: operations["unrelate"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Runs
         * @description Newest first: the caller's own, their groups', and those of the agents that they manage. A run shows no words.
         */
        get: operations["list_runs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{run_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Run */
        get: operations["get_run"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/setup/sample": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Explore Before Setup
         * @description Signs in to a fresh sample company. The set-up token stays good.
         */
        post: operations["explore_before_setup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sample": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Explore
         * @description Signs in to a fresh sample company.
         */
        post: operations["explore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sandbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Sandbox */
        get: operations["get_sandbox"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sandbox/trial": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try Sandbox
         * @description Look again for the strongest sandbox, and have each of its languages copy a file.
         */
        post: operations["try_sandbox"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/secrets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Secrets */
        get: operations["list_secrets"];
        put?: never;
        /** Add Secret */
        post: operations["add_secret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/secrets/{secret_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove Secret */
        delete: operations["remove_secret"];
        options?: never;
        head?: never;
        /** Change Secret */
        patch: operations["change_secret"];
        trace?: never;
    };
    "/api/skills": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Library
         * @description By name, or with `q` the best match first.
         */
        get: operations["list_library"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/skills/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload Skills
         * @description The body is a zip of one or more skills, or one Markdown file. `filename` names a skill that states no name.
         */
        post: operations["upload_skills"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/skills/{skill_name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Skill */
        get: operations["get_skill"];
        put?: never;
        post?: never;
        /** Remove From Library */
        delete: operations["remove_from_library"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/skills/{skill_name}/download": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download Skill */
        get: operations["download_skill"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{agent_id}/skills": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Installed Skills
         * @description For a laptop's employee, these are the ones that it was hired with.
         */
        get: operations["list_installed_skills"];
        put?: never;
        /** Install Skill */
        post: operations["install_skill"];
        /**
         * Remove Skill
         * @description `path` is as the list gives it.
         */
        delete: operations["remove_skill"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{agent_id}/skills/share": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Share Skill */
        post: operations["share_skill"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/templates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Templates */
        get: operations["list_templates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/templates/{template}/hire": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hire From Template
         * @description Without a `job`, it has the template's.
         */
        post: operations["hire_from_template"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{agent_id}/clone": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Clone Agent */
        post: operations["clone_agent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{agent_id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Agent
         * @description A zip of its settings and shared files. `files` are those that are neither instructions nor memory.
         */
        get: operations["export_agent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Agent
         * @description The body is an exported zip.
         */
        post: operations["import_agent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Usage
         * @description Most tokens first. A member sees what was done for them, and by the employees that they manage.
         */
        get: operations["list_usage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/usage/series": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Usage Over Time
         * @description Oldest first, without the days or months in which nothing was used.
         */
        get: operations["list_usage_over_time"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/usage/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Usage
         * @description CSV, with a row for each group in each day or month.
         */
        get: operations["export_usage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/usage/models": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Usage By Model
         * @description Over the last 30 days.
         */
        get: operations["list_usage_by_model"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/usage/company": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Company Standing */
        get: operations["get_company_standing"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/usage/agents/{agent_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Agent Standing */
        get: operations["get_agent_standing"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/web/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Web Search */
        get: operations["get_web_search"];
        /** Choose Web Search */
        put: operations["choose_web_search"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/web/search/trial": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try Web Search
         * @description Makes one real search with what is saved.
         */
        post: operations["try_web_search"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/web/browser": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Browser
         * @description On the machine that answers this.
         */
        get: operations["get_browser"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/departments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Departments
         * @description The whole tree, each department before those in it.
         */
        get: operations["list_departments"];
        put?: never;
        /** Add Department */
        post: operations["add_department"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/departments/{department_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove Department
         * @description Its people and departments move up a level. An employee that only it could see becomes private.
         */
        delete: operations["remove_department"];
        options?: never;
        head?: never;
        /** Change Department */
        patch: operations["change_department"];
        trace?: never;
    };
    "/api/directory/import/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview Import
         * @description The body is a CSV or Excel file. Nothing changes.
         */
        post: operations["preview_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/directory/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Apply Import
         * @description The same body and choices as for the preview, with its digest.
         */
        post: operations["apply_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{person_id}/holdings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Holdings */
        get: operations["get_holdings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{person_id}/offboarding": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Offboard Person
         * @description For someone who has left already, this names a successor.
         */
        post: operations["offboard_person"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/ways": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Ways In
         * @description For the sign-in page. It names no company.
         */
        get: operations["get_ways_in"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/ways": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get My Ways In */
        get: operations["get_my_ways_in"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/sso/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Preview Sso */
        post: operations["preview_sso"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/sso/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start Sso */
        post: operations["start_sso"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/sso/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Finish Sso */
        post: operations["finish_sso"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sso": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Sign In Settings */
        get: operations["get_sign_in_settings"];
        /**
         * Save Sso
         * @description Saved only if the issuer answers. No route gives the secret back.
         */
        put: operations["save_sso"];
        post?: never;
        /** Remove Sso */
        delete: operations["remove_sso"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sso/test/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start Sso Test */
        post: operations["start_sso_test"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sso/test/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Finish Sso Test
         * @description Shows what the provider said, and signs nobody in.
         */
        post: operations["finish_sso_test"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask For Reset
         * @description The answer leaves before the address is looked up, so neither it nor its timing tells who has an account.
         */
        post: operations["ask_for_reset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/reset/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Preview Reset */
        post: operations["preview_reset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/reset/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Finish Reset */
        post: operations["finish_reset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{person_id}/reset-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make Reset Link
         * @description The person is told, since whoever holds the link can open their private conversations.
         */
        post: operations["make_reset_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/scim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Scim State */
        get: operations["get_scim_state"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/scim/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Issue Scim Token
         * @description It replaces the earlier one, and is in this reply and in no other.
         */
        post: operations["issue_scim_token"];
        /** Revoke Scim Token */
        delete: operations["revoke_scim_token"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Rules */
        get: operations["get_rules"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change Rules
         * @description `classes` and `tools` are the company's floor.
         */
        patch: operations["change_rules"];
        trace?: never;
    };
    "/api/agents/{agent_id}/autonomy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Autonomy */
        get: operations["get_autonomy"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change Autonomy */
        patch: operations["change_autonomy"];
        trace?: never;
    };
    "/api/agents/{agent_id}/explain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Explain Call
         * @description Changes nothing.
         */
        post: operations["explain_call"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{agent_id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Agent Pause */
        get: operations["get_agent_pause"];
        /**
         * Pause Agent
         * @description Stops its work at once.
         */
        put: operations["pause_agent"];
        post?: never;
        /** Resume Agent */
        delete: operations["resume_agent"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Company Pause */
        get: operations["get_company_pause"];
        /**
         * Pause Company
         * @description Stops every employee's work at once.
         */
        put: operations["pause_company"];
        post?: never;
        /** Resume Company */
        delete: operations["resume_company"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/limits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Limits */
        get: operations["get_limits"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change Limits
         * @description What is left out stays as it is, and null switches a limit off.
         */
        patch: operations["change_limits"];
        trace?: never;
    };
    "/api/limits/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Own Allowance */
        get: operations["get_own_allowance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/limits/people": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Allowances */
        get: operations["list_allowances"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/limits/people/{person_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set Person Limits
         * @description What is left out follows the company, and null switches a limit off.
         */
        put: operations["set_person_limits"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{agent_id}/term": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Term */
        get: operations["get_term"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{agent_id}/extension": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Extend Term */
        post: operations["extend_term"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/dashboard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Dashboard
         * @description The employees that the caller manages, those that need attention first.
         */
        get: operations["get_dashboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{agent_id}/activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Activity
         * @description Newest first, for those who manage the agent. It holds none of what people wrote.
         */
        get: operations["list_activity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{run_id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Replay Run
         * @description With words for the run's audience, and as an outline for anyone else who may see the run.
         */
        get: operations["replay_run"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{agent_id}/triggers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Triggers
         * @description The caller's, and for a manager everyone's. The newest first.
         */
        get: operations["list_triggers"];
        put?: never;
        /** Create Trigger */
        post: operations["create_trigger"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{agent_id}/triggers/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview Trigger
         * @description When a trigger would fire if it were set now. Nothing is stored.
         */
        post: operations["preview_trigger"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/triggers/{trigger_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Trigger */
        get: operations["get_trigger"];
        put?: never;
        post?: never;
        /**
         * Delete Trigger
         * @description For good, with its history. A run that it has started goes on.
         */
        delete: operations["delete_trigger"];
        options?: never;
        head?: never;
        /** Change Trigger */
        patch: operations["change_trigger"];
        trace?: never;
    };
    "/api/triggers/{trigger_id}/run": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Run Trigger
         * @description Now, and leaving its schedule as it is.
         */
        post: operations["run_trigger"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/triggers/{trigger_id}/address": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace Address
         * @description A new address for a webhook. The old one stops working at once.
         */
        post: operations["replace_address"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/triggers/{trigger_id}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Firings
         * @description Each slot and event of the last 30 days, with its run or the reason that it has none. The newest first.
         */
        get: operations["list_firings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agents/{agent_id}/focus": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Focus */
        get: operations["get_focus"];
        put?: never;
        /** Add Focus Item */
        post: operations["add_focus_item"];
        delete?: never;
        options?: never;
        head?: never;
        /** Tick Focus Item */
        patch: operations["tick_focus_item"];
        trace?: never;
    };
    "/api/agents/{agent_id}/heartbeat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Heartbeat */
        get: operations["get_heartbeat"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change Heartbeat */
        patch: operations["change_heartbeat"];
        trace?: never;
    };
    "/api/agents/{agent_id}/heartbeat/beats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Beats
         * @description Newest first: the caller's own, and for a manager the shared ones.
         */
        get: operations["list_beats"];
        put?: never;
        /**
         * Beat Now
         * @description Whatever the hour, and also when the heartbeat is off. With nothing open or new it is skipped, as any beat is.
         */
        post: operations["beat_now"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/plaza/posts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Posts
         * @description Newest first. With `q`, those that hold all of its words, comments included.
         */
        get: operations["list_posts"];
        put?: never;
        /** Create Post */
        post: operations["create_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/plaza/posts/{post_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Post */
        get: operations["get_post"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/plaza/posts/{post_id}/comments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Comments
         * @description Newest first.
         */
        get: operations["list_comments"];
        put?: never;
        /** Add Comment */
        post: operations["add_comment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/plaza/entries/{entry_id}/like": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Like Entry
         * @description An entry is a post or a comment.
         */
        put: operations["like_entry"];
        post?: never;
        /** Unlike Entry */
        delete: operations["unlike_entry"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/plaza/entries/{entry_id}/publish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Publish Entry
         * @description Lets everyone see what an external agent wrote, and was held for the caller.
         */
        post: operations["publish_entry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/plaza/entries/{entry_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete Entry */
        delete: operations["delete_entry"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{run_id}/delegation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Delegation
         * @description The whole chain that the run is part of.
         */
        get: operations["get_delegation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/conversations/{conversation_id}/tasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Open Tasks
         * @description Those whose answers the chat is waiting for, oldest first.
         */
        get: operations["list_open_tasks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Groups
         * @description The most recently active first.
         */
        get: operations["list_groups"];
        put?: never;
        /** Start Group */
        post: operations["start_group"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/groups/{group_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Group */
        get: operations["get_group"];
        put?: never;
        post?: never;
        /**
         * Delete Group
         * @description For good, with its messages.
         */
        delete: operations["delete_group"];
        options?: never;
        head?: never;
        /** Rename Group */
        patch: operations["rename_group"];
        trace?: never;
    };
    "/api/groups/{group_id}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add Members
         * @description They can read its earlier messages.
         */
        post: operations["add_members"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/groups/{group_id}/members/{member_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove Member */
        delete: operations["remove_member"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/groups/{group_id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Group Messages */
        get: operations["list_group_messages"];
        put?: never;
        /**
         * Post To Group
         * @description `@Name` wakes an employee, and tells a person.
         */
        post: operations["post_to_group"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/groups/{group_id}/messages/{group_message_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete Group Message
         * @description For good. The group's employees stop, and forget their own steps and the files that they sent.
         */
        delete: operations["delete_group_message"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/groups/{group_id}/messages/{group_message_id}/files/{number}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Group File
         * @description An employee's attachment, by its place in the message, from 0.
         */
        get: operations["get_group_file"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/groups/{group_id}/seen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark Seen */
        post: operations["mark_seen"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/groups/{group_id}/stop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop Group
         * @description Whatever its employees are doing for it.
         */
        post: operations["stop_group"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/knowledge/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Company Profile */
        get: operations["get_company_profile"];
        /**
         * Set Company Profile
         * @description It is in every employee's prompt.
         */
        put: operations["set_company_profile"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/knowledge/folders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add Restricted Folder */
        post: operations["add_restricted_folder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/knowledge/folders/{folder_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set Folder Access */
        put: operations["set_folder_access"];
        post?: never;
        /**
         * Remove Restricted Folder
         * @description For good, with its files and their history.
         */
        delete: operations["remove_restricted_folder"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Notices
         * @description The caller's own, newest first.
         */
        get: operations["list_notices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notices/{notice_id}/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark Read */
        post: operations["mark_read"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check Health */
        get: operations["check_health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    events: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Event
         * @description Not a webhook: these are the messages of the WebSocket at /api/events.
         */
        post: operations["eventevents_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        /** Acceptance */
        Acceptance: {
            /** Token */
            token: string;
            /** Name */
            name: string;
            /** Password */
            password: string;
            /**
             * Timezone
             * @default UTC
             */
            timezone?: string;
        };
        /** Accepted */
        Accepted: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
        };
        /** Access */
        Access: {
            /**
             * Department Ids
             * @default []
             */
            department_ids?: string[];
            /**
             * Editor Ids
             * @default []
             */
            editor_ids?: string[];
        };
        /**
         * AgentChange
         * @description What is left out stays as it is.
         */
        AgentChange: {
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Job
             * @default
             */
            job?: string;
            /** @default private */
            visibility?: components["schemas"]["Visibility"];
            /**
             * Department Ids
             * @default []
             */
            department_ids?: string[];
            /**
             * Timezone
             * @default UTC
             */
            timezone?: string;
            /**
             * Owner Id
             * Format: uuid
             * @default 00000000-0000-0000-0000-000000000000
             */
            owner_id?: string;
            /**
             * Admin Ids
             * @default []
             */
            admin_ids?: string[];
            /** Model Id */
            model_id?: string | null;
            /** Fallback Model Id */
            fallback_model_id?: string | null;
            /** Background Model Id */
            background_model_id?: string | null;
            /**
             * Daily Rollover
             * @default false
             */
            daily_rollover?: boolean;
            /** Idle Rollover Minutes */
            idle_rollover_minutes?: number | null;
            /**
             * Autonomy
             * @default {}
             */
            autonomy?: {
                [key: string]: components["schemas"]["Level"];
            };
            /**
             * Tool Autonomy
             * @default {}
             */
            tool_autonomy?: {
                [key: string]: components["schemas"]["Level"];
            };
            /**
             * Max Tool Rounds
             * @default 50
             */
            max_tool_rounds?: number;
            /**
             * Max Llm Calls Per Day
             * @default 1000
             */
            max_llm_calls_per_day?: number;
            /** Max Tokens Per Day */
            max_tokens_per_day?: number | null;
            /** Max Tokens Per Month */
            max_tokens_per_month?: number | null;
            /** Max Cost Per Day */
            max_cost_per_day?: number | null;
            /** Max Cost Per Month */
            max_cost_per_month?: number | null;
        };
        /** AgentOut */
        AgentOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /** Job */
            job: string;
            host: components["schemas"]["HostKind"];
            visibility: components["schemas"]["Visibility"];
            /**
             * Owner Id
             * Format: uuid
             */
            owner_id: string;
            /** Owner Name */
            owner_name: string;
            /** Department Ids */
            department_ids: string[];
            /** Timezone */
            timezone: string;
            paused: components["schemas"]["Pause"] | null;
            /** Admin Ids */
            admin_ids: string[];
            /** Can Manage */
            can_manage: boolean;
            /**
             * Workspace Volume Id
             * Format: uuid
             */
            workspace_volume_id: string;
            /** Model Id */
            model_id: string | null;
            /** Fallback Model Id */
            fallback_model_id: string | null;
            /** Background Model Id */
            background_model_id: string | null;
            /** Daily Rollover */
            daily_rollover: boolean;
            /** Idle Rollover Minutes */
            idle_rollover_minutes: number | null;
            /** Autonomy */
            autonomy: {
                [key: string]: components["schemas"]["Level"];
            };
            /** Levels */
            levels: {
                [key: string]: components["schemas"]["Level"];
            };
            /** Max Tool Rounds */
            max_tool_rounds: number;
            /** Max Llm Calls Per Day */
            max_llm_calls_per_day: number;
            /** Max Tokens Per Day */
            max_tokens_per_day: number | null;
            /** Max Tokens Per Month */
            max_tokens_per_month: number | null;
            /** Max Cost Per Day */
            max_cost_per_day: number | null;
            /** Max Cost Per Month */
            max_cost_per_month: number | null;
            device: components["schemas"]["DeviceOut"] | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /** AgentPause */
        AgentPause: {
            why: components["schemas"]["Pause"] | null;
            /** By Name */
            by_name: string | null;
            /** Can Resume */
            can_resume: boolean;
        };
        /** AgentRef */
        AgentRef: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
        };
        /** AgentRefs */
        AgentRefs: {
            /** Items */
            items: components["schemas"]["AgentRef"][];
        };
        /** AgentWithKey */
        AgentWithKey: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /** Job */
            job: string;
            host: components["schemas"]["HostKind"];
            visibility: components["schemas"]["Visibility"];
            /**
             * Owner Id
             * Format: uuid
             */
            owner_id: string;
            /** Owner Name */
            owner_name: string;
            /** Department Ids */
            department_ids: string[];
            /** Timezone */
            timezone: string;
            paused: components["schemas"]["Pause"] | null;
            /** Admin Ids */
            admin_ids: string[];
            /** Can Manage */
            can_manage: boolean;
            /**
             * Workspace Volume Id
             * Format: uuid
             */
            workspace_volume_id: string;
            /** Model Id */
            model_id: string | null;
            /** Fallback Model Id */
            fallback_model_id: string | null;
            /** Background Model Id */
            background_model_id: string | null;
            /** Daily Rollover */
            daily_rollover: boolean;
            /** Idle Rollover Minutes */
            idle_rollover_minutes: number | null;
            /** Autonomy */
            autonomy: {
                [key: string]: components["schemas"]["Level"];
            };
            /** Levels */
            levels: {
                [key: string]: components["schemas"]["Level"];
            };
            /** Max Tool Rounds */
            max_tool_rounds: number;
            /** Max Llm Calls Per Day */
            max_llm_calls_per_day: number;
            /** Max Tokens Per Day */
            max_tokens_per_day: number | null;
            /** Max Tokens Per Month */
            max_tokens_per_month: number | null;
            /** Max Cost Per Day */
            max_cost_per_day: number | null;
            /** Max Cost Per Month */
            max_cost_per_month: number | null;
            device: components["schemas"]["DeviceOut"] | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Api Key */
            api_key: string | null;
            /** Pairing Link */
            pairing_link: string | null;
        };
        /**
         * Allowance
         * @description One person's quotas as they apply, and what is used of them.
         */
        Allowance: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /** Exempt */
            exempt: boolean;
            /** Own */
            own: string[];
            /** Max Messages */
            max_messages: number | null;
            message_period: components["schemas"]["Period"];
            /** Max Agents */
            max_agents: number | null;
            /** Agent Hours */
            agent_hours: number | null;
            /** Messages */
            messages: number;
            /** Renews At */
            renews_at: string | null;
            /** Agents */
            agents: number;
        };
        /** Answered */
        Answered: {
            decided: components["schemas"]["Decided"] | null;
        };
        /** ApiTokenOut */
        ApiTokenOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Expires At */
            expires_at: string | null;
            /** Last Used At */
            last_used_at: string | null;
        };
        /** Applied */
        Applied: {
            /** Rejected */
            rejected: {
                [key: string]: string;
            };
        };
        /** ApprovalOut */
        ApprovalOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            status: components["schemas"]["ApprovalStatus"];
            /** Can Decide */
            can_decide: boolean;
            route: components["schemas"]["Route"];
            /** Agreed By Name */
            agreed_by_name: string | null;
            /** Manager Name */
            manager_name: string | null;
            /** Offers */
            offers: components["schemas"]["Offer"][];
            rule: components["schemas"]["Rule-Output"] | null;
            /**
             * Agent Id
             * Format: uuid
             */
            agent_id: string;
            /** Agent Name */
            agent_name: string;
            host: components["schemas"]["HostKind"];
            /** Requester Name */
            requester_name: string;
            /**
             * Run Id
             * Format: uuid
             */
            run_id: string;
            /** Conversation Id */
            conversation_id: string | null;
            /** Why */
            why: string | null;
            /** Tool */
            tool: string;
            risk: components["schemas"]["Risk"];
            /** Summary */
            summary: string;
            /** Arguments */
            arguments: {
                [key: string]: unknown;
            };
            /** Preview */
            preview: string;
            /** Decided By Name */
            decided_by_name: string | null;
            /** Decided At */
            decided_at: string | null;
            /** Reason */
            reason: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Expires At
             * Format: date-time
             */
            expires_at: string;
        };
        /**
         * ApprovalStatus
         * @enum {string}
         */
        ApprovalStatus: "pending" | "approved" | "denied" | "expired" | "cancelled";
        /** ArchiveContents */
        ArchiveContents: {
            /** Name */
            name: string;
            /** Job */
            job: string;
            /** Instructions */
            instructions: components["schemas"]["ShownFile"][];
            /** Memory */
            memory: components["schemas"]["ShownFile"][];
            /** Files */
            files: {
                [key: string]: number;
            };
            /** Freer */
            freer: {
                [key: string]: components["schemas"]["Level"];
            };
            /** Raised */
            raised: components["schemas"]["RaisedLimit"][];
        };
        /**
         * Aside
         * @description What Staffroom itself tells the model, between messages.
         */
        Aside: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "aside";
            /** About */
            about: string;
            /** Text */
            text: string;
            /**
             * Stored
             * @default {}
             */
            stored?: {
                [key: string]: string;
            };
        };
        /** Asked */
        Asked: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "asked";
            /**
             * Call Id
             * Format: uuid
             */
            call_id: string;
            /**
             * Approval Id
             * Format: uuid
             */
            approval_id?: string;
            /** Tool */
            tool: string;
            risk: components["schemas"]["Risk"];
            /**
             * Risks
             * @default []
             */
            risks?: components["schemas"]["Risk"][];
            rule?: components["schemas"]["Rule-Input"] | null;
            /**
             * @default {
             *       "kind": "tool",
             *       "targets": []
             *     }
             */
            reach?: components["schemas"]["Reach"];
            /** Summary */
            summary: string;
            /** Arguments */
            arguments: {
                [key: string]: unknown;
            };
            /** Preview */
            preview: string;
            /** Personal */
            personal: boolean;
            /**
             * Discloses
             * @default false
             */
            discloses?: boolean;
            /** Fingerprint */
            fingerprint: string;
            /**
             * Expires At
             * Format: date-time
             */
            expires_at: string;
        };
        /**
         * Attachment
         * @description A file as it was when it was sent, whatever becomes of it in the workspace.
         */
        Attachment: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /** Size */
            size: number;
        };
        /** AuditOut */
        AuditOut: {
            /** Id */
            id: number;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /** Actor Id */
            actor_id: string | null;
            /** Actor Name */
            actor_name: string | null;
            /**
             * Action
             * @enum {string}
             */
            action: "company.created" | "company.changed" | "person.added" | "person.changed" | "person.signed_in" | "person.signed_out" | "person.password_changed" | "invitation.created" | "invitation.revoked" | "model.added" | "model.changed" | "model.removed" | "agent.hired" | "agent.changed" | "relationship.created" | "relationship.removed" | "device.key_issued" | "device.key_revoked" | "device.connected" | "device.steps_lost" | "mirror.added" | "mirror.shared" | "mirror.unshared" | "mirror.synced" | "mirror.removed" | "file.written" | "file.deleted" | "file.restored" | "file.shared" | "private.opened" | "message.sent" | "message.deleted" | "conversation.deleted" | "agent.exported" | "token.issued" | "token.revoked" | "skill.added" | "skill.installed" | "skill.removed" | "mcp.added" | "mcp.changed" | "mcp.removed" | "secret.saved" | "secret.removed" | "page.published" | "page.revoked" | "tool.called" | "approval.asked" | "approval.decided" | "run.ended" | "company.paused" | "company.resumed" | "person.offboarded" | "person.reinstated" | "person.reset_issued" | "person.linked" | "agent.paused" | "agent.resumed" | "agent.extended" | "department.added" | "department.changed" | "department.removed" | "directory.imported" | "sign_in.changed" | "rules.changed" | "limits.changed" | "permission.granted" | "permission.revoked" | "audit.exported" | "trigger.created" | "trigger.changed" | "trigger.removed" | "trigger.fired" | "heartbeat.changed" | "plaza.posted" | "plaza.commented" | "plaza.liked" | "plaza.removed" | "group.created" | "group.changed" | "group.removed" | "knowledge.added" | "knowledge.changed" | "knowledge.removed";
            /** Object Id */
            object_id: string | null;
            /** Object Name */
            object_name: string | null;
            /** Agent Name */
            agent_name: string | null;
            /** Run Id */
            run_id: string | null;
            /** Background */
            background: boolean;
            /** Detail */
            detail: {
                [key: string]: unknown;
            };
        };
        /** AutonomyChange */
        AutonomyChange: {
            /**
             * Classes
             * @default {}
             */
            classes?: {
                [key: string]: components["schemas"]["Level"] | null;
            };
            /**
             * Tools
             * @default {}
             */
            tools?: {
                [key: string]: components["schemas"]["Level"] | null;
            };
            /** Preset */
            preset?: ("standard" | "read_only") | null;
        };
        /** AutonomyOut */
        AutonomyOut: {
            /** Preset */
            preset: ("standard" | "read_only") | null;
            /** Tool Levels */
            tool_levels: {
                [key: string]: components["schemas"]["Level"];
            };
            /** Tool Rules */
            tool_rules: {
                [key: string]: components["schemas"]["Rule-Output"];
            };
            /** Needs Manager */
            needs_manager: components["schemas"]["Risk"][];
            /** Instructions */
            instructions: string;
            /** Tools */
            tools: components["schemas"]["ToolOut"][];
        };
        /** Badge */
        Badge: {
            /**
             * Agent Id
             * Format: uuid
             */
            agent_id: string;
            /**
             * Owner Id
             * Format: uuid
             */
            owner_id: string;
            /** Owner Name */
            owner_name: string;
            profile: components["schemas"]["Profile"];
            /**
             * Colleagues
             * @default []
             */
            colleagues: string[];
            /**
             * Passed On
             * @default []
             */
            passed_on: string[];
        };
        /** BeatOut */
        BeatOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /** Shared */
            shared: boolean;
            skipped: components["schemas"]["Skip"] | null;
            status: components["schemas"]["RunStatus"] | null;
            problem: components["schemas"]["Notice-Output"] | null;
            /** Conversation Id */
            conversation_id: string | null;
        };
        /**
         * Briefed
         * @description The system prompt in named sections: all of it, or the sections that changed since.
         */
        Briefed: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "briefed";
            /** Sections */
            sections: {
                [key: string]: string;
            };
            /** Snapshot */
            snapshot: boolean;
        };
        /** BrowserOut */
        BrowserOut: {
            /** Found */
            found: boolean;
            /** Sandboxed */
            sandboxed: boolean | null;
        };
        /** CallCost */
        CallCost: {
            /** Model */
            model: string | null;
            /** Input Tokens */
            input_tokens: number;
            /** Output Tokens */
            output_tokens: number;
            /** Estimated */
            estimated: boolean;
            /** Cost */
            cost: number | null;
        };
        /**
         * Cause
         * @description What started a run.
         * @enum {string}
         */
        Cause: "chat" | "api" | "trigger" | "heartbeat" | "delegation" | "group";
        /** CellChange */
        CellChange: {
            field: components["schemas"]["Meaning"];
            /** Before */
            before: string;
            /** After */
            after: string;
        };
        /** ChainOut */
        ChainOut: {
            /** Head */
            head: string;
            /** Sealed */
            sealed: number;
        };
        /** ChainVerdict */
        ChainVerdict: {
            /** Head */
            head: string;
            /** Sealed */
            sealed: number;
            /** Unsealed */
            unsealed: number;
            /** Damaged */
            damaged: number;
            /** Damage */
            damage: components["schemas"]["Damage"][];
        };
        /** Changes */
        Changes: {
            /** Changes */
            changes: components["schemas"]["FileChange"][];
        };
        /** Checklist */
        Checklist: {
            scope: components["schemas"]["Scope"];
            /** Items */
            items: components["schemas"]["FocusItem"][];
            /** Left Out */
            left_out: number;
            /** Editable */
            editable: boolean;
            /** Unreadable */
            unreadable: boolean;
        };
        /** Checklists */
        Checklists: {
            /** Items */
            items: components["schemas"]["Checklist"][];
        };
        /**
         * Chose
         * @description The conversation's own choice of model.
         */
        Chose: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "chose";
            /** Model Id */
            model_id: string | null;
        };
        /** Cloning */
        Cloning: {
            /** Name */
            name: string;
            host?: components["schemas"]["HostKind"] | null;
            /** @default private */
            visibility?: components["schemas"]["Visibility"];
            /**
             * Department Ids
             * @default []
             */
            department_ids?: string[];
            /**
             * Memory
             * @default false
             */
            memory?: boolean;
            /**
             * Files
             * @default true
             */
            files?: boolean;
        };
        /** Colleague */
        Colleague: {
            /** Name */
            name: string;
            /**
             * Type
             * @enum {string}
             */
            type: "agent" | "human";
            /** Role */
            role: string;
            /** Description */
            description: string;
            /** Channels */
            channels: string[];
        };
        /** ColumnOut */
        ColumnOut: {
            /** Header */
            header: string;
            /** Example */
            example: string;
            meaning: components["schemas"]["Meaning"];
        };
        /**
         * Compacted
         * @description From here on, requests are made from this and from the entries since `start`. All others stay stored.
         */
        Compacted: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "compacted";
            /**
             * How
             * @enum {string}
             */
            how: "pruned" | "summarised" | "abridged" | "afresh";
            /**
             * Start
             * Format: uuid
             */
            start: string;
            /** Sections */
            sections: {
                [key: string]: string;
            };
            /** Dropped */
            dropped?: string | null;
            /**
             * Clipped
             * @default {}
             */
            clipped?: {
                [key: string]: number;
            };
            /**
             * Summary
             * @default
             */
            summary?: string;
            /**
             * Rules
             * @default []
             */
            rules?: string[];
            /**
             * Noted
             * @default {}
             */
            noted?: {
                [key: string]: string;
            };
            /**
             * Exposed
             * @default false
             */
            exposed?: boolean;
            /**
             * Seen
             * @default {}
             */
            seen?: {
                [key: string]: string;
            };
            /** Model Id */
            model_id?: string | null;
        };
        /** CompanyChange */
        CompanyChange: {
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Floor
             * @default {}
             */
            floor?: {
                [key: string]: components["schemas"]["Level"];
            };
        };
        /** CompanyCode */
        CompanyCode: {
            /**
             * Company Code
             * @default
             */
            company_code?: string;
        };
        /**
         * CompanyLimits
         * @description What it has of `PersonLimits` holds for each member, unless they have limits of their own.
         */
        CompanyLimits: {
            /**
             * Max Messages
             * @default 50
             */
            max_messages?: number | null;
            /** @default daily */
            message_period?: components["schemas"]["Period"];
            /**
             * Max Agents
             * @default 2
             */
            max_agents?: number | null;
            /**
             * Agent Hours
             * @default 48
             */
            agent_hours?: number | null;
            /** Max Tokens Per Day */
            max_tokens_per_day?: number | null;
            /** Max Tokens Per Month */
            max_tokens_per_month?: number | null;
            /** Max Cost Per Day */
            max_cost_per_day?: number | null;
            /** Max Cost Per Month */
            max_cost_per_month?: number | null;
            /** Max Storage Bytes */
            max_storage_bytes?: number | null;
            /**
             * Max Calls Per Request
             * @default 200
             */
            max_calls_per_request?: number | null;
            /**
             * Max Hops
             * @default 8
             */
            max_hops?: number;
            /**
             * Min Heartbeat Minutes
             * @default 30
             */
            min_heartbeat_minutes?: number;
        };
        /** CompanyOut */
        CompanyOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /** Is Sample */
            is_sample: boolean;
            /** Floor */
            floor: {
                [key: string]: components["schemas"]["Level"];
            };
        };
        /** CompanyPause */
        CompanyPause: {
            /** Paused */
            paused: boolean;
        };
        /** CompanyStanding */
        CompanyStanding: {
            /** Calls Today */
            calls_today: number;
            /** Tokens Today */
            tokens_today: number;
            /** Cost Today */
            cost_today: number;
            /** Tokens This Month */
            tokens_this_month: number;
            /** Cost This Month */
            cost_this_month: number;
            /** Storage Bytes */
            storage_bytes: number;
        };
        /** Connection */
        Connection: {
            /** Provider */
            provider: string;
            /** Base Url */
            base_url?: string | null;
            /** Api Key */
            api_key?: string | null;
            /**
             * Key From Environment
             * @default false
             */
            key_from_environment?: boolean;
        };
        /**
         * Context
         * @description What the next request will begin with. It is the last request, and the reply to it.
         */
        Context: {
            /** Parts */
            parts: components["schemas"]["Part"][];
            /** Messages Left Out */
            messages_left_out: number;
            /** Measured Tokens */
            measured_tokens: number | null;
        };
        /** ConversationChanged */
        ConversationChanged: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "conversation.changed";
            /**
             * Conversation Id
             * Format: uuid
             */
            conversation_id: string;
        };
        /** ConversationOut */
        ConversationOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Agent Id
             * Format: uuid
             */
            agent_id: string;
            /** Agent Name */
            agent_name: string;
            /** Title */
            title: string;
            /**
             * Updated At
             * Format: date-time
             */
            updated_at: string;
        };
        /** CurrentWork */
        CurrentWork: {
            /**
             * Run Id
             * Format: uuid
             */
            run_id: string;
            status: components["schemas"]["RunStatus"];
            cause: components["schemas"]["Cause"];
            /** Requester Name */
            requester_name: string;
            /**
             * Since
             * Format: date-time
             */
            since: string;
            /** Others */
            others: number;
        };
        /** Damage */
        Damage: {
            /**
             * Harm
             * @enum {string}
             */
            harm: "edited" | "removed" | "inserted" | "misplaced" | "gap" | "cut" | "rebuilt";
            /** Event Id */
            event_id: number | null;
            /** Position */
            position: number | null;
            /** Text */
            text: string;
        };
        /** Dashboard */
        Dashboard: {
            /** Items */
            items: components["schemas"]["EmployeeStanding"][];
            /** Next Cursor */
            next_cursor: string | null;
            totals: components["schemas"]["DashboardTotals"];
        };
        /**
         * DashboardTotals
         * @description Of every employee that the caller manages, whatever the search.
         */
        DashboardTotals: {
            /** Employees */
            employees: number;
            /** States */
            states: {
                [key: string]: number;
            };
            /** Flagged */
            flagged: number;
            /** Failures */
            failures: number;
            trend: components["schemas"]["SpendTrend"];
        };
        /** Decided */
        Decided: {
            /**
             * Kind
             * @default decided
             * @constant
             */
            kind: "decided";
            /**
             * Approval Id
             * Format: uuid
             */
            approval_id: string;
            /**
             * Verdict
             * @enum {string}
             */
            verdict: "approved" | "denied" | "expired";
            /** By */
            by: string | null;
            /**
             * Reason
             * @default
             */
            reason: string;
        };
        /** Decision */
        Decision: {
            /** Approve */
            approve: boolean;
            /**
             * Reason
             * @default
             */
            reason?: string;
            /** Always */
            always?: ("exact" | "folder") | null;
        };
        /**
         * Delegated
         * @description A step of the temporary worker that a call started.
         */
        Delegated: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "delegated";
            /**
             * Call Id
             * Format: uuid
             */
            call_id: string;
            /** Step */
            step: components["schemas"]["Replied"] | components["schemas"]["Started"] | components["schemas"]["ToolResult"] | components["schemas"]["Aside"] | components["schemas"]["Compacted"];
        };
        /**
         * DelegationNode
         * @description A task, or the work that was done outside any: by the agent that began the chain, or one that it woke.
         */
        DelegationNode: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Parent Id */
            parent_id: string | null;
            /** Run Ids */
            run_ids: string[];
            /** Agent Name */
            agent_name: string | null;
            /** State */
            state: components["schemas"]["RunStatus"] | "delegated";
            /** Tokens */
            tokens: number;
            /** Cost */
            cost: number | null;
            words: components["schemas"]["TaskWords"] | null;
            /** Exchange Id */
            exchange_id: string | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /** DelegationTree */
        DelegationTree: {
            /** Nodes */
            nodes: components["schemas"]["DelegationNode"][];
            /** Tokens */
            tokens: number;
            /** Cost */
            cost: number | null;
        };
        /**
         * DepartmentChange
         * @description What is left out stays as it is.
         */
        DepartmentChange: {
            /**
             * Name
             * @default
             */
            name?: string;
            /** Parent Id */
            parent_id?: string | null;
        };
        /** DepartmentInTree */
        DepartmentInTree: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /** Parent Id */
            parent_id: string | null;
            /** Path */
            path: string;
            /** Depth */
            depth: number;
            /** People */
            people: number;
        };
        /** DepartmentOut */
        DepartmentOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /** Parent Id */
            parent_id: string | null;
        };
        /** Departure */
        Departure: {
            /** Url */
            url: string;
            /** Attempt */
            attempt: string;
        };
        /** DeviceOut */
        DeviceOut: {
            /** Has Key */
            has_key: boolean;
            /** Online */
            online: boolean;
            /** Last Seen */
            last_seen: string | null;
            /** Hostname */
            hostname: string | null;
            /** Version */
            version: string | null;
        };
        /**
         * DigestItem
         * @description That it happened, and nothing of what it said.
         */
        DigestItem: {
            /** Id */
            id: number;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Agent Id
             * Format: uuid
             */
            agent_id: string;
            /** Agent Name */
            agent_name: string;
            /** Requester Name */
            requester_name: string | null;
            /** Tool */
            tool: string;
            /** Status */
            status: string;
            rule: components["schemas"]["Rule-Output"] | null;
        };
        /** Edge */
        Edge: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Agent Id
             * Format: uuid
             */
            agent_id: string;
            /**
             * Participant Id
             * Format: uuid
             */
            participant_id: string;
            /** Kind */
            kind: string;
            /** Description */
            description: string;
        };
        /** EmployeeMcpTool */
        EmployeeMcpTool: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Own Name */
            own_name: string;
            /** Description */
            description: string;
            /**
             * Server Id
             * Format: uuid
             */
            server_id: string;
            /** Server Name */
            server_name: string;
            /** Server Failing */
            server_failing: boolean;
            risk: components["schemas"]["Risk"];
            level: components["schemas"]["Level"];
        };
        /** EmployeeStanding */
        EmployeeStanding: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            host: components["schemas"]["HostKind"];
            /** Owner Name */
            owner_name: string;
            device: components["schemas"]["DeviceOut"] | null;
            /**
             * State
             * @enum {string}
             */
            state: "working" | "waiting" | "idle" | "paused";
            work: components["schemas"]["CurrentWork"] | null;
            /** Last Run At */
            last_run_at: string | null;
            trend: components["schemas"]["SpendTrend"];
            /** Failures */
            failures: number;
            /** Flags */
            flags: ("failing" | "spike" | "absent")[];
        };
        /** Ended */
        Ended: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "ended";
            outcome: components["schemas"]["Outcome"];
        };
        /** EntryOut */
        EntryOut: {
            /** Name */
            name: string;
            /** Path */
            path: string;
            /** Is Folder */
            is_folder: boolean;
            /** Size */
            size: number;
            /**
             * Changed At
             * Format: date-time
             */
            changed_at: string;
            /** Shared */
            shared: boolean;
            /** Revision */
            revision: number;
        };
        /**
         * Erased
         * @description The owner deleted the run's message in the app, so what went between colleagues for it goes too.
         */
        Erased: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "erased";
        };
        /**
         * ErrandCall
         * @description An errand on its way from a laptop.
         */
        ErrandCall: {
            /**
             * Run Id
             * Format: uuid
             */
            run_id: string;
            /** Name */
            name: string;
            /** Arguments */
            arguments: {
                [key: string]: unknown;
            };
        };
        /** Explanation */
        Explanation: {
            rule: components["schemas"]["Rule-Output"];
            /** Others */
            others: components["schemas"]["Rule-Output"][];
            route: components["schemas"]["Route"] | null;
            /** Needs Manager */
            needs_manager: boolean;
        };
        /** FileChange */
        FileChange: {
            /** Path */
            path: string;
            /** Chunks */
            chunks: string[] | null;
        };
        /** FileRef */
        FileRef: {
            /** Path */
            path: string;
        };
        /**
         * Fingerprint
         * @description Of a whole manifest. A laptop that arrives at the same one need not fetch it.
         */
        Fingerprint: {
            /** Sha256 */
            sha256: string;
        };
        /** FiringOut */
        FiringOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Due At
             * Format: date-time
             */
            due_at: string;
            /** Until */
            until: string | null;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /** By Hand */
            by_hand: boolean;
            /** Run Id */
            run_id: string | null;
            outcome: components["schemas"]["RunStatus"] | null;
            why: components["schemas"]["Why"] | null;
            /** Detail */
            detail: string;
        };
        /**
         * Flaw
         * @description Why a tool is left out.
         * @enum {string}
         */
        Flaw: "malformed" | "duplicate" | "bad_schema" | "bad_reference" | "too_large" | "needs_tasks";
        /** FocusItem */
        FocusItem: {
            /** Id */
            id: string;
            /** Text */
            text: string;
            /**
             * State
             * @enum {string}
             */
            state: "open" | "doing" | "done";
        };
        /** FocusTick */
        FocusTick: {
            /** @default personal */
            scope?: components["schemas"]["Scope"];
            /** Id */
            id: string;
            /**
             * Text
             * @default
             */
            text?: string;
            /**
             * State
             * @enum {string}
             */
            state: "open" | "doing" | "done";
        };
        /** FolderOut */
        FolderOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
        };
        /** ForPlaza */
        ForPlaza: {
            /** Content */
            content: string;
            /** Call Id */
            call_id?: string | null;
        };
        /** Found */
        Found: {
            /** Provider */
            provider: string;
            /** Base Url */
            base_url: string;
            /** Key Variable */
            key_variable: string | null;
            /** Models */
            models: string[];
        };
        /** Fragment */
        Fragment: {
            /** Text */
            text: string;
            /** Matches */
            matches: boolean;
        };
        /** GroupChange */
        GroupChange: {
            /** Name */
            name: string;
        };
        /** GroupMessageOut */
        GroupMessageOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Seq */
            seq: number;
            /**
             * Author Id
             * Format: uuid
             */
            author_id: string;
            /** Author Name */
            author_name: string;
            /** By Agent */
            by_agent: boolean;
            /** Text */
            text: string;
            notice: components["schemas"]["Notice-Output"] | null;
            /** Attachments */
            attachments: components["schemas"]["Attachment"][];
            /** Run Id */
            run_id: string | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /**
         * GroupMessages
         * @description The latest, oldest first. The cursor leads to earlier ones.
         */
        GroupMessages: {
            /** Items */
            items: components["schemas"]["GroupMessageOut"][];
            /** Next Cursor */
            next_cursor: string | null;
            /** Working */
            working: components["schemas"]["Work"][];
        };
        /** GroupOut */
        GroupOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /**
             * Owner Id
             * Format: uuid
             */
            owner_id: string;
            /** Unread */
            unread: number;
            /**
             * Updated At
             * Format: date-time
             */
            updated_at: string;
        };
        /** GroupWithMembers */
        GroupWithMembers: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /**
             * Owner Id
             * Format: uuid
             */
            owner_id: string;
            /** Unread */
            unread: number;
            /**
             * Updated At
             * Format: date-time
             */
            updated_at: string;
            /** Members */
            members: components["schemas"]["MemberOut"][];
        };
        /** HTTPValidationError */
        HTTPValidationError: {
            /** Detail */
            detail?: components["schemas"]["ValidationError"][];
        };
        /** Happening */
        Happening: {
            /** Id */
            id: number;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /** Actor Id */
            actor_id: string | null;
            /** Actor Name */
            actor_name: string | null;
            /**
             * Action
             * @enum {string}
             */
            action: "company.created" | "company.changed" | "person.added" | "person.changed" | "person.signed_in" | "person.signed_out" | "person.password_changed" | "invitation.created" | "invitation.revoked" | "model.added" | "model.changed" | "model.removed" | "agent.hired" | "agent.changed" | "relationship.created" | "relationship.removed" | "device.key_issued" | "device.key_revoked" | "device.connected" | "device.steps_lost" | "mirror.added" | "mirror.shared" | "mirror.unshared" | "mirror.synced" | "mirror.removed" | "file.written" | "file.deleted" | "file.restored" | "file.shared" | "private.opened" | "message.sent" | "message.deleted" | "conversation.deleted" | "agent.exported" | "token.issued" | "token.revoked" | "skill.added" | "skill.installed" | "skill.removed" | "mcp.added" | "mcp.changed" | "mcp.removed" | "secret.saved" | "secret.removed" | "page.published" | "page.revoked" | "tool.called" | "approval.asked" | "approval.decided" | "run.ended" | "company.paused" | "company.resumed" | "person.offboarded" | "person.reinstated" | "person.reset_issued" | "person.linked" | "agent.paused" | "agent.resumed" | "agent.extended" | "department.added" | "department.changed" | "department.removed" | "directory.imported" | "sign_in.changed" | "rules.changed" | "limits.changed" | "permission.granted" | "permission.revoked" | "audit.exported" | "trigger.created" | "trigger.changed" | "trigger.removed" | "trigger.fired" | "heartbeat.changed" | "plaza.posted" | "plaza.commented" | "plaza.liked" | "plaza.removed" | "group.created" | "group.changed" | "group.removed" | "knowledge.added" | "knowledge.changed" | "knowledge.removed";
            /** Object Id */
            object_id: string | null;
            /** Object Name */
            object_name: string | null;
            /** Agent Name */
            agent_name: string | null;
            /** Run Id */
            run_id: string | null;
            /** Background */
            background: boolean;
            /** Detail */
            detail: {
                [key: string]: unknown;
            };
            cause: components["schemas"]["Cause"] | null;
            /** Requester Name */
            requester_name: string | null;
        };
        /** Hashes */
        Hashes: {
            /** Hashes */
            hashes: string[];
        };
        /** Heartbeat */
        Heartbeat: {
            /**
             * Working On
             * @default []
             */
            working_on?: string[];
        };
        /**
         * HeartbeatChange
         * @description Only the fields that are sent change. `enabled: true` also resumes one that failures have paused.
         */
        HeartbeatChange: {
            /**
             * Enabled
             * @default true
             */
            enabled?: boolean;
            /**
             * Minutes
             * @default 240
             */
            minutes?: number;
            /**
             * Active From
             * @default 09:00
             */
            active_from?: string;
            /**
             * Active Until
             * @default 18:00
             */
            active_until?: string;
        };
        /** HeartbeatOut */
        HeartbeatOut: {
            /** Enabled */
            enabled: boolean;
            /** Minutes */
            minutes: number;
            /** Active From */
            active_from: string;
            /** Active Until */
            active_until: string;
            /** Timezone */
            timezone: string;
            /** Least Minutes */
            least_minutes: number;
            /** Failing */
            failing: boolean;
            /** Next At */
            next_at: string | null;
        };
        /** HeartbeatReply */
        HeartbeatReply: {
            /**
             * Status
             * @default ok
             * @constant
             */
            status: "ok";
            /**
             * Agent Id
             * Format: uuid
             */
            agent_id: string;
        };
        /** HeldAgent */
        HeldAgent: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            host: components["schemas"]["HostKind"];
        };
        /**
         * Hello
         * @description Makes this installation the one that speaks for the key.
         */
        Hello: {
            /**
             * Protocol
             * @default 1
             */
            protocol?: number;
            /**
             * Agent Id
             * Format: uuid
             */
            agent_id: string;
            /**
             * Installation
             * Format: uuid
             */
            installation: string;
            /** Acknowledged */
            acknowledged: number;
            /** Issued */
            issued: number;
            /** Hostname */
            hostname: string;
            /** Version */
            version: string;
        };
        /** HistoryItem */
        HistoryItem: {
            /**
             * Role
             * @enum {string}
             */
            role: "user" | "assistant";
            /** Content */
            content: string;
            /** Sender Name */
            sender_name: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            occasion: components["schemas"]["Occasion"] | null;
        };
        /** Hit */
        Hit: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "note" | "file" | "chat";
            /**
             * Place Id
             * Format: uuid
             */
            place_id: string;
            /** Place Name */
            place_name: string;
            /** Source */
            source: string;
            /** Line */
            line: number;
            /** Conversation Id */
            conversation_id: string | null;
            /** Seq */
            seq: number | null;
            /** Speaker */
            speaker: string | null;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /** Fragments */
            fragments: components["schemas"]["Fragment"][];
        };
        /** Hits */
        Hits: {
            /** Items */
            items: components["schemas"]["Hit"][];
            /** Complete */
            complete: boolean;
        };
        /** HoldingsOut */
        HoldingsOut: {
            /** Credentials */
            credentials: number;
            /** Runs */
            runs: number;
            /** Agents */
            agents: components["schemas"]["HeldAgent"][];
            /** Triggers */
            triggers: number;
            /** Private Triggers */
            private_triggers: number;
            /** Approvals */
            approvals: number;
            /** Reports */
            reports: number;
            /** Relationships */
            relationships: number;
            /** Assignments */
            assignments: number;
            /** Last Admin */
            last_admin: boolean;
            /** Can Pass On */
            can_pass_on: boolean;
        };
        /**
         * HostKind
         * @enum {string}
         */
        HostKind: "cloud" | "desktop" | "external";
        /** Image */
        Image: {
            /**
             * Media Type
             * @enum {string}
             */
            media_type: "image/png" | "image/jpeg" | "image/gif" | "image/webp";
            /** Data */
            data: string;
        };
        /** ImportCounts */
        ImportCounts: {
            /** Counts */
            counts: {
                [key: string]: number;
            };
        };
        /** ImportPreview */
        ImportPreview: {
            /** Counts */
            counts: {
                [key: string]: number;
            };
            /** Digest */
            digest: string;
            /** Sheets */
            sheets: components["schemas"]["SheetOut"][];
            /** Sheet */
            sheet: number;
            /** Encoding */
            encoding: string | null;
            /** Columns */
            columns: components["schemas"]["ColumnOut"][];
            /** New Departments */
            new_departments: string[];
            /** Rows */
            rows: components["schemas"]["RowOut"][];
        };
        /** InboxMessage */
        InboxMessage: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Conversation Id
             * Format: uuid
             */
            conversation_id: string;
            /** Sender Agent Name */
            sender_agent_name: string | null;
            /** Sender User Name */
            sender_user_name: string | null;
            /** Sender User Id */
            sender_user_id: string | null;
            /** On Behalf Of */
            on_behalf_of: string | null;
            /** Resumes */
            resumes: string | null;
            /** Content */
            content: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Local Time */
            local_time: string;
            /**
             * Attachments
             * @default []
             */
            attachments: components["schemas"]["Attachment"][];
            /**
             * @default {
             *       "cause": "chat",
             *       "outside": false,
             *       "public": false,
             *       "remind": false
             *     }
             */
            occasion: components["schemas"]["Occasion"];
            /**
             * Exposed
             * @default false
             */
            exposed: boolean;
            /** History */
            history: components["schemas"]["HistoryItem"][];
        };
        /**
         * Inspected
         * @enum {string}
         */
        Inspected: "conversation" | "mirror";
        /** InspectionOut */
        InspectionOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            kind: components["schemas"]["Inspected"];
            /**
             * Object Id
             * Format: uuid
             */
            object_id: string;
            /** Admin Name */
            admin_name: string;
            /** Person Name */
            person_name: string;
            /** Reason */
            reason: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Expires At
             * Format: date-time
             */
            expires_at: string;
        };
        /** Installation */
        Installation: {
            /** Name */
            name: string;
            /** Digest */
            digest?: string | null;
            /**
             * Replace
             * @default false
             */
            replace?: boolean;
        };
        /** InstalledSkill */
        InstalledSkill: {
            /** Name */
            name: string;
            /**
             * Description
             * @default
             */
            description: string;
            /**
             * Description Zh
             * @default
             */
            description_zh: string;
            /** Path */
            path: string;
            /** Shared */
            shared: boolean;
            /** Code */
            code: string | null;
            /** Reason */
            reason: string | null;
        };
        /** InvitationOut */
        InvitationOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Email */
            email: string;
            role: components["schemas"]["Role"];
            /**
             * Expires At
             * Format: date-time
             */
            expires_at: string;
            /** Link */
            link: string | null;
        };
        /** InvitationPreview */
        InvitationPreview: {
            /** Company */
            company: string;
            /** Email */
            email: string;
        };
        /** InvitationToken */
        InvitationToken: {
            /** Token */
            token: string;
        };
        /** IssuedApiToken */
        IssuedApiToken: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Expires At */
            expires_at: string | null;
            /** Last Used At */
            last_used_at: string | null;
            /** Token */
            token: string;
            /** Base Url */
            base_url: string;
        };
        /** LaptopNews */
        LaptopNews: {
            /**
             * Messages
             * @default []
             */
            messages: components["schemas"]["InboxMessage"][];
            /**
             * Decisions
             * @default []
             */
            decisions: components["schemas"]["Decided"][];
            /**
             * Ended
             * @default []
             */
            ended: string[];
            /**
             * Erasures
             * @default []
             */
            erasures: string[];
            badge: components["schemas"]["Badge"] | null;
            /** Badge Digest */
            badge_digest: string;
        };
        /**
         * LaptopPoll
         * @description The laptop says what it knows; the cloud answers as soon as it knows better.
         *
         *     A lost answer therefore costs nothing: the next poll gets the same news.
         */
        LaptopPoll: {
            /**
             * Installation
             * Format: uuid
             */
            installation: string;
            /**
             * Wait
             * @default 0
             */
            wait?: number;
            /**
             * Holding
             * @default []
             */
            holding?: string[];
            /**
             * Decided
             * @default []
             */
            decided?: string[];
            /**
             * Erased
             * @default []
             */
            erased?: string[];
            /**
             * Badge Digest
             * @default
             */
            badge_digest?: string;
        };
        /**
         * Level
         * @description How freely an agent may act. Sorts from the freest to the strictest.
         * @enum {string}
         */
        Level: "L1" | "L2" | "L3" | "L4";
        /** LimitsOut */
        LimitsOut: {
            /**
             * Max Messages
             * @default 50
             */
            max_messages: number | null;
            /** @default daily */
            message_period: components["schemas"]["Period"];
            /**
             * Max Agents
             * @default 2
             */
            max_agents: number | null;
            /**
             * Agent Hours
             * @default 48
             */
            agent_hours: number | null;
            /** Max Tokens Per Day */
            max_tokens_per_day: number | null;
            /** Max Tokens Per Month */
            max_tokens_per_month: number | null;
            /** Max Cost Per Day */
            max_cost_per_day: number | null;
            /** Max Cost Per Month */
            max_cost_per_month: number | null;
            /** Max Storage Bytes */
            max_storage_bytes: number | null;
            /**
             * Max Calls Per Request
             * @default 200
             */
            max_calls_per_request: number | null;
            /**
             * Max Hops
             * @default 8
             */
            max_hops: number;
            /**
             * Min Heartbeat Minutes
             * @default 30
             */
            min_heartbeat_minutes: number;
        };
        /** Line */
        Line: {
            /** Id */
            id: string;
            /**
             * Run Id
             * Format: uuid
             */
            run_id: string;
            /**
             * Role
             * @enum {string}
             */
            role: "user" | "assistant" | "colleague" | "tool" | "notice";
            /** Text */
            text: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Sender Name */
            sender_name: string | null;
            /** Code */
            code: string | null;
            /**
             * Values
             * @default {}
             */
            values: {
                [key: string]: string;
            };
            /**
             * Routine
             * @default false
             */
            routine: boolean;
            step: components["schemas"]["ToolStep"] | null;
            /**
             * Attachments
             * @default []
             */
            attachments: components["schemas"]["Attachment"][];
        };
        /** ListChanged */
        ListChanged: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "activity.changed" | "agents.changed" | "approvals.changed" | "focus.changed" | "groups.changed" | "notices.changed" | "pages.changed" | "plaza.changed" | "relationships.changed" | "triggers.changed" | "volumes.changed";
        };
        /** ListedPerson */
        ListedPerson: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /** Email */
            email: string;
            role: components["schemas"]["Role"];
            /** Title */
            title: string;
            /** Department Id */
            department_id: string | null;
            /** Manager Id */
            manager_id: string | null;
            /** Timezone */
            timezone: string;
            /** Disabled */
            disabled: boolean;
            /** Manager Name */
            manager_name: string | null;
        };
        /** Login */
        Login: {
            /** Email */
            email: string;
            /** Password */
            password: string;
        };
        /** Lookup */
        Lookup: {
            /** Text */
            text: string;
        };
        /** Manifest */
        Manifest: {
            /** Files */
            files: {
                [key: string]: string;
            };
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** McpRegistry */
        McpRegistry: {
            /** Enabled */
            enabled: boolean;
            /**
             * Url
             * @description A URL, or for stdio a command line.
             * @default https://registry.modelcontextprotocol.io
             */
            url?: string;
        };
        /** McpRegistryOut */
        McpRegistryOut: {
            /** Enabled */
            enabled: boolean;
            /** Url */
            url: string;
        };
        /** McpServerChange */
        McpServerChange: {
            /**
             * For Everyone
             * @default false
             */
            for_everyone?: boolean;
            /**
             * Agent Ids
             * @default []
             */
            agent_ids?: string[];
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Address
             * @description A URL, or for stdio a command line.
             * @default
             */
            address?: string;
            /**
             * Values
             * @description Headers, or for stdio the environment. Null keeps a stored value.
             * @default {}
             */
            values?: {
                [key: string]: string | null;
            };
            /**
             * Timeout Seconds
             * @default 60
             */
            timeout_seconds?: number;
        };
        /** McpServerOut */
        McpServerOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            transport: components["schemas"]["Transport"];
            /** Address */
            address: string;
            /** Value Names */
            value_names: string[];
            /** Timeout Seconds */
            timeout_seconds: number;
            /** For Everyone */
            for_everyone: boolean;
            /** Agent Ids */
            agent_ids: string[];
            /** Imported By */
            imported_by: string | null;
            /**
             * Status
             * @enum {string}
             */
            status: "connecting" | "working" | "failing";
            /** Error */
            error: string | null;
            /** Checked At */
            checked_at: string | null;
            /** Tool Count */
            tool_count: number;
            /** Unclassed Count */
            unclassed_count: number;
            /** Left Out Count */
            left_out_count: number;
        };
        /** McpToolChange */
        McpToolChange: {
            /**
             * Mcp Tool Id
             * Format: uuid
             */
            mcp_tool_id: string;
            /** Fingerprint */
            fingerprint?: string | null;
            /**
             * Risk
             * @default unclassed
             * @enum {string}
             */
            risk?: "unclassed" | "read" | "write" | "delete" | "code" | "web" | "outward" | "publish";
            /**
             * Enabled
             * @default true
             */
            enabled?: boolean;
        };
        /** McpToolChanges */
        McpToolChanges: {
            /** Tools */
            tools: components["schemas"]["McpToolChange"][];
        };
        /** McpToolOut */
        McpToolOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /** Own Name */
            own_name: string;
            /** Description */
            description: string;
            /** Parameters */
            parameters: {
                [key: string]: unknown;
            };
            /** Fingerprint */
            fingerprint: string;
            risk: components["schemas"]["Risk"];
            suggested: components["schemas"]["Risk"] | null;
            /** Lost Class */
            lost_class: boolean;
            /** Enabled */
            enabled: boolean;
            flaw: components["schemas"]["Flaw"] | null;
        };
        /** Me */
        Me: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /** Email */
            email: string;
            role: components["schemas"]["Role"];
            /** Title */
            title: string;
            /** Department Id */
            department_id: string | null;
            /** Manager Id */
            manager_id: string | null;
            /** Timezone */
            timezone: string;
            /** Disabled */
            disabled: boolean;
            company: components["schemas"]["CompanyOut"];
        };
        /**
         * Meaning
         * @description What a column holds. There is none for a role, so no file makes an admin.
         * @enum {string}
         */
        Meaning: "ignored" | "name" | "first_name" | "last_name" | "email" | "number" | "title" | "department" | "manager" | "status";
        /** MemberOut */
        MemberOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /** Is Agent */
            is_agent: boolean;
        };
        /**
         * Messages
         * @description The latest lines, oldest first. The cursor leads to earlier ones.
         */
        Messages: {
            /** Items */
            items: components["schemas"]["Line"][];
            /** Next Cursor */
            next_cursor: string | null;
            /** Runs */
            runs: components["schemas"]["RunOut"][];
        };
        /** Mirror */
        Mirror: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /** Shared With */
            shared_with: components["schemas"]["AgentRef"][];
        };
        /** MirrorSettings */
        MirrorSettings: {
            /** Name */
            name: string;
            /** Share With */
            share_with?: string[] | null;
        };
        /** MirrorSharing */
        MirrorSharing: {
            /** Share With */
            share_with: string[];
        };
        /** Mirrors */
        Mirrors: {
            /** Items */
            items: components["schemas"]["Mirror"][];
        };
        /** ModelChange */
        ModelChange: {
            /**
             * Label
             * @default
             */
            label?: string;
            /** Context Tokens */
            context_tokens?: number | null;
            /** Output Tokens */
            output_tokens?: number | null;
            /**
             * Vision
             * @default false
             */
            vision?: boolean;
            /** Temperature */
            temperature?: number | null;
            /** Reasoning Effort */
            reasoning_effort?: ("low" | "medium" | "high") | null;
            /** Input Price */
            input_price?: (number | string) | null;
            /** Cached Price */
            cached_price?: (number | string) | null;
            /** Output Price */
            output_price?: (number | string) | null;
            /**
             * Model
             * @default
             */
            model?: string;
            /**
             * Base Url
             * @default
             */
            base_url?: string;
            /**
             * Api Key
             * @description One, or several with commas.
             * @default
             */
            api_key?: string;
            /**
             * Is Default
             * @default false
             */
            is_default?: boolean;
        };
        /**
         * ModelKind
         * @enum {string}
         */
        ModelKind: "chat" | "embedding";
        /** ModelOut */
        ModelOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            kind: components["schemas"]["ModelKind"];
            /** Name */
            name: string;
            /** Label */
            label: string;
            /** Provider */
            provider: string;
            /** Model */
            model: string;
            /** Base Url */
            base_url: string;
            /** Has Key */
            has_key: boolean;
            /** Key Masks */
            key_masks: string[];
            /** Is Default */
            is_default: boolean;
            /** Context Tokens */
            context_tokens: number | null;
            /** Output Tokens */
            output_tokens: number | null;
            /** Vision */
            vision: boolean;
            /** Temperature */
            temperature: number | null;
            /** Reasoning Effort */
            reasoning_effort: ("low" | "medium" | "high") | null;
            /** Input Price */
            input_price: number | null;
            /** Cached Price */
            cached_price: number | null;
            /** Output Price */
            output_price: number | null;
        };
        /**
         * ModelRequest
         * @description Messages and tools in the shape of OpenAI's chat completions.
         *
         *     A user message may have `image_url` parts, and an assistant message a `reasoning` key that holds a `Reasoning`.
         *     Whoever knows which model is called decides what becomes of those.
         */
        ModelRequest: {
            /** Messages */
            messages: {
                [key: string]: unknown;
            }[];
            /**
             * Tools
             * @default []
             */
            tools?: {
                [key: string]: unknown;
            }[];
            /**
             * Background
             * @default false
             */
            background?: boolean;
            /**
             * Watched
             * @default true
             */
            watched?: boolean;
            /** Model Id */
            model_id?: string | null;
        };
        /** ModelUsage */
        ModelUsage: {
            /**
             * Model Id
             * Format: uuid
             */
            model_id: string;
            /** Calls */
            calls: number;
            /** Failed Calls */
            failed_calls: number;
            /** Input Tokens */
            input_tokens: number;
            /** Cached Tokens */
            cached_tokens: number;
            /** Output Tokens */
            output_tokens: number;
            /** Estimated */
            estimated: boolean;
            /** Cost */
            cost: number | null;
        };
        /** MyChange */
        MyChange: {
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Timezone
             * @default UTC
             */
            timezone?: string;
        };
        /** MyWaysIn */
        MyWaysIn: {
            /** Has Password */
            has_password: boolean;
            /** May Use Password */
            may_use_password: boolean;
        };
        /** NewAccount */
        NewAccount: {
            /** Name */
            name: string;
            /** Email */
            email: string;
            /**
             * Timezone
             * @default UTC
             */
            timezone?: string;
            /** Password */
            password: string;
        };
        /** NewAgent */
        NewAgent: {
            /** Name */
            name: string;
            /**
             * Job
             * @default
             */
            job?: string;
            /** @default cloud */
            host?: components["schemas"]["HostKind"];
            /** @default private */
            visibility?: components["schemas"]["Visibility"];
            /**
             * Department Ids
             * @default []
             */
            department_ids?: string[];
            /** Owner Id */
            owner_id?: string | null;
            /** Model Id */
            model_id?: string | null;
        };
        /** NewApiToken */
        NewApiToken: {
            /** Name */
            name: string;
            /** Days */
            days?: number | null;
        };
        /** NewConversation */
        NewConversation: {
            /**
             * Agent Id
             * Format: uuid
             */
            agent_id: string;
        };
        /** NewDepartment */
        NewDepartment: {
            /** Name */
            name: string;
            /** Parent Id */
            parent_id?: string | null;
        };
        /** NewFocusItem */
        NewFocusItem: {
            /** @default personal */
            scope?: components["schemas"]["Scope"];
            /** Text */
            text: string;
        };
        /** NewFolder */
        NewFolder: {
            /**
             * Department Ids
             * @default []
             */
            department_ids?: string[];
            /**
             * Editor Ids
             * @default []
             */
            editor_ids?: string[];
            /** Name */
            name: string;
        };
        /** NewGroup */
        NewGroup: {
            /** Name */
            name: string;
            /**
             * Member Ids
             * @default []
             */
            member_ids?: string[];
        };
        /** NewInspection */
        NewInspection: {
            /**
             * Object Id
             * Format: uuid
             */
            object_id: string;
            /** Reason */
            reason: string;
        };
        /** NewInvitation */
        NewInvitation: {
            /** Email */
            email: string;
            /** @default member */
            role?: components["schemas"]["Role"];
        };
        /** NewMcpServer */
        NewMcpServer: {
            /**
             * For Everyone
             * @default false
             */
            for_everyone?: boolean;
            /**
             * Agent Ids
             * @default []
             */
            agent_ids?: string[];
            /** Name */
            name: string;
            /**
             * Address
             * @description A URL, or for stdio a command line.
             */
            address: string;
            /** @default http */
            transport?: components["schemas"]["Transport"];
            /**
             * Values
             * @description Headers, or for stdio the environment. Null keeps a stored value.
             * @default {}
             */
            values?: {
                [key: string]: string | null;
            };
            /**
             * Timeout Seconds
             * @default 60
             */
            timeout_seconds?: number;
        };
        /** NewMembers */
        NewMembers: {
            /** Member Ids */
            member_ids: string[];
        };
        /** NewMessage */
        NewMessage: {
            /**
             * Text
             * @default
             */
            text?: string;
            /**
             * Attachment Ids
             * @default []
             */
            attachment_ids?: string[];
        };
        /** NewModel */
        NewModel: {
            /**
             * Label
             * @default
             */
            label?: string;
            /** Context Tokens */
            context_tokens?: number | null;
            /** Output Tokens */
            output_tokens?: number | null;
            /**
             * Vision
             * @default false
             */
            vision?: boolean;
            /** Temperature */
            temperature?: number | null;
            /** Reasoning Effort */
            reasoning_effort?: ("low" | "medium" | "high") | null;
            /** Input Price */
            input_price?: (number | string) | null;
            /** Cached Price */
            cached_price?: (number | string) | null;
            /** Output Price */
            output_price?: (number | string) | null;
            /** Provider */
            provider: string;
            /** Base Url */
            base_url?: string | null;
            /** Api Key */
            api_key?: string | null;
            /**
             * Key From Environment
             * @default false
             */
            key_from_environment?: boolean;
            /** Model */
            model: string;
            /** @default chat */
            kind?: components["schemas"]["ModelKind"];
        };
        /** NewPassword */
        NewPassword: {
            /** Token */
            token: string;
            /** Password */
            password: string;
        };
        /** NewPerson */
        NewPerson: {
            /**
             * Title
             * @default
             */
            title?: string;
            /** Department Id */
            department_id?: string | null;
            /** Manager Id */
            manager_id?: string | null;
            /** Name */
            name: string;
            /** Email */
            email: string;
            /**
             * Timezone
             * @default UTC
             */
            timezone?: string;
            /** Password */
            password: string;
            /** @default member */
            role?: components["schemas"]["Role"];
        };
        /** NewPost */
        NewPost: {
            /** Text */
            text: string;
        };
        /** NewProfile */
        NewProfile: {
            /** Text */
            text: string;
        };
        /** NewRelationship */
        NewRelationship: {
            /**
             * Agent Id
             * Format: uuid
             */
            agent_id: string;
            /**
             * Participant Id
             * Format: uuid
             */
            participant_id: string;
            /**
             * Kind
             * @default colleague
             */
            kind?: string;
            /**
             * Description
             * @default
             */
            description?: string;
        };
        /** NewSecret */
        NewSecret: {
            /** Name */
            name: string;
            /** Value */
            value: string;
            /** Hosts */
            hosts: string[];
            /**
             * Description
             * @default
             */
            description?: string;
            /**
             * Agent Ids
             * @default []
             */
            agent_ids?: string[];
            /**
             * For All Agents
             * @default false
             */
            for_all_agents?: boolean;
        };
        /** NewTenant */
        NewTenant: {
            /** Name */
            name: string;
            admin: components["schemas"]["NewAccount"];
        };
        /** NoteOut */
        NoteOut: {
            /** Path */
            path: string;
            /** Size */
            size: number;
            /**
             * Changed At
             * Format: date-time
             */
            changed_at: string;
            /** Shared */
            shared: boolean;
        };
        /**
         * Notice
         * @description Shown to people and never to the model. An interface may translate it by its code.
         */
        "Notice-Input": {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "notice";
            /** Code */
            code: string;
            /** Text */
            text: string;
            /**
             * Values
             * @default {}
             */
            values?: {
                [key: string]: string;
            };
            /**
             * Routine
             * @default false
             */
            routine?: boolean;
        };
        /**
         * Notice
         * @description Shown to people and never to the model. An interface may translate it by its code.
         */
        "Notice-Output": {
            /**
             * Kind
             * @default notice
             * @constant
             */
            kind: "notice";
            /** Code */
            code: string;
            /** Text */
            text: string;
            /**
             * Values
             * @default {}
             */
            values: {
                [key: string]: string;
            };
            /**
             * Routine
             * @default false
             */
            routine: boolean;
        };
        /** NoticeOut */
        NoticeOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Code */
            code: string;
            /** Text */
            text: string;
            /** Values */
            values: {
                [key: string]: string;
            };
            /** Link */
            link: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Read At */
            read_at: string | null;
        };
        /**
         * Occasion
         * @description What a host needs to know about a message, beyond its words.
         */
        Occasion: {
            /** @default chat */
            cause: components["schemas"]["Cause"];
            /**
             * Outside
             * @default false
             */
            outside: boolean;
            /**
             * Public
             * @default false
             */
            public: boolean;
            /** Model Id */
            model_id: string | null;
            /**
             * Remind
             * @default false
             */
            remind: boolean;
            /** Task Id */
            task_id: string | null;
        };
        /** Offboarding */
        Offboarding: {
            /** Successor Id */
            successor_id?: string | null;
        };
        /**
         * Offer
         * @description One way to allow such calls for good.
         */
        Offer: {
            /**
             * Scope
             * @enum {string}
             */
            scope: "exact" | "folder";
            /** Targets */
            targets: string[];
        };
        /** Ok */
        Ok: {
            /**
             * Status
             * @default ok
             * @constant
             */
            status: "ok";
        };
        /** OnPlaza */
        OnPlaza: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Status
             * @enum {string}
             */
            status: "posted" | "held";
        };
        /** OpenItem */
        OpenItem: {
            /** Id */
            id: string;
            /**
             * Text
             * @default
             */
            text?: string;
            /**
             * State
             * @default open
             * @enum {string}
             */
            state?: "open" | "doing";
        };
        /** OpenTask */
        OpenTask: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Agent Name */
            agent_name: string;
        };
        /**
         * OpenWork
         * @description None stands for a file that cannot be read, which says nothing about what is in it.
         */
        OpenWork: {
            /**
             * Items
             * @default []
             */
            items?: components["schemas"]["OpenItem"][] | null;
            /**
             * Finished
             * @default []
             */
            finished?: string[];
            /**
             * Checklist
             * @default false
             */
            checklist?: boolean | null;
        };
        /** Organisation */
        Organisation: {
            /** Participants */
            participants: components["schemas"]["Vertex"][];
            /** Relationships */
            relationships: components["schemas"]["Edge"][];
        };
        /**
         * Outcome
         * @enum {string}
         */
        Outcome: "answered" | "quiet" | "waiting" | "stopped" | "out_of_budget" | "failed";
        /** OwnKey */
        OwnKey: {
            /** Key */
            key: string;
        };
        /** OwnTrigger */
        OwnTrigger: {
            /**
             * Type
             * @enum {string}
             */
            type: "cron" | "once" | "interval" | "poll" | "on_message" | "webhook";
            /**
             * Config
             * @default {}
             */
            config?: {
                [key: string]: unknown;
            };
            /** Name */
            name: string;
            /** Reason */
            reason: string;
            /**
             * Remind
             * @default false
             */
            remind?: boolean;
            /**
             * Fresh
             * @default false
             */
            fresh?: boolean;
            /** Model Id */
            model_id?: string | null;
            /**
             * If Missed
             * @default run_once
             * @enum {string}
             */
            if_missed?: "run_once" | "skip";
            /** Grace Minutes */
            grace_minutes?: number | null;
            /** Conversation Id */
            conversation_id?: string | null;
            /** Focus Ref */
            focus_ref?: string | null;
            /**
             * Shared
             * @default false
             */
            shared?: boolean;
        };
        /** Page[AgentOut] */
        Page_AgentOut_: {
            /** Items */
            items: components["schemas"]["AgentOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[Allowance] */
        Page_Allowance_: {
            /** Items */
            items: components["schemas"]["Allowance"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[ApiTokenOut] */
        Page_ApiTokenOut_: {
            /** Items */
            items: components["schemas"]["ApiTokenOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[ApprovalOut] */
        Page_ApprovalOut_: {
            /** Items */
            items: components["schemas"]["ApprovalOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[AuditOut] */
        Page_AuditOut_: {
            /** Items */
            items: components["schemas"]["AuditOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[BeatOut] */
        Page_BeatOut_: {
            /** Items */
            items: components["schemas"]["BeatOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[ConversationOut] */
        Page_ConversationOut_: {
            /** Items */
            items: components["schemas"]["ConversationOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[DigestItem] */
        Page_DigestItem_: {
            /** Items */
            items: components["schemas"]["DigestItem"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[EmployeeMcpTool] */
        Page_EmployeeMcpTool_: {
            /** Items */
            items: components["schemas"]["EmployeeMcpTool"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[EntryOut] */
        Page_EntryOut_: {
            /** Items */
            items: components["schemas"]["EntryOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[FiringOut] */
        Page_FiringOut_: {
            /** Items */
            items: components["schemas"]["FiringOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[Found] */
        Page_Found_: {
            /** Items */
            items: components["schemas"]["Found"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[GroupOut] */
        Page_GroupOut_: {
            /** Items */
            items: components["schemas"]["GroupOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[Happening] */
        Page_Happening_: {
            /** Items */
            items: components["schemas"]["Happening"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[InspectionOut] */
        Page_InspectionOut_: {
            /** Items */
            items: components["schemas"]["InspectionOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[InstalledSkill] */
        Page_InstalledSkill_: {
            /** Items */
            items: components["schemas"]["InstalledSkill"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[InvitationOut] */
        Page_InvitationOut_: {
            /** Items */
            items: components["schemas"]["InvitationOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[ListedPerson] */
        Page_ListedPerson_: {
            /** Items */
            items: components["schemas"]["ListedPerson"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[McpServerOut] */
        Page_McpServerOut_: {
            /** Items */
            items: components["schemas"]["McpServerOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[McpToolOut] */
        Page_McpToolOut_: {
            /** Items */
            items: components["schemas"]["McpToolOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[ModelOut] */
        Page_ModelOut_: {
            /** Items */
            items: components["schemas"]["ModelOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[ModelUsage] */
        Page_ModelUsage_: {
            /** Items */
            items: components["schemas"]["ModelUsage"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[NoteOut] */
        Page_NoteOut_: {
            /** Items */
            items: components["schemas"]["NoteOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[NoticeOut] */
        Page_NoticeOut_: {
            /** Items */
            items: components["schemas"]["NoticeOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[OpenTask] */
        Page_OpenTask_: {
            /** Items */
            items: components["schemas"]["OpenTask"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[PermissionOut] */
        Page_PermissionOut_: {
            /** Items */
            items: components["schemas"]["PermissionOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[PlazaEntry] */
        Page_PlazaEntry_: {
            /** Items */
            items: components["schemas"]["PlazaEntry"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[PlazaPost] */
        Page_PlazaPost_: {
            /** Items */
            items: components["schemas"]["PlazaPost"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[ProviderOut] */
        Page_ProviderOut_: {
            /** Items */
            items: components["schemas"]["ProviderOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[PublishedPageOut] */
        Page_PublishedPageOut_: {
            /** Items */
            items: components["schemas"]["PublishedPageOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[RelationshipOut] */
        Page_RelationshipOut_: {
            /** Items */
            items: components["schemas"]["RelationshipOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[RunOut] */
        Page_RunOut_: {
            /** Items */
            items: components["schemas"]["RunOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[SecretOut] */
        Page_SecretOut_: {
            /** Items */
            items: components["schemas"]["SecretOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[SignInOut] */
        Page_SignInOut_: {
            /** Items */
            items: components["schemas"]["SignInOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[SkillOut] */
        Page_SkillOut_: {
            /** Items */
            items: components["schemas"]["SkillOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[SpendAtTime] */
        Page_SpendAtTime_: {
            /** Items */
            items: components["schemas"]["SpendAtTime"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[SpendOfGroup] */
        Page_SpendOfGroup_: {
            /** Items */
            items: components["schemas"]["SpendOfGroup"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[TemplateOut] */
        Page_TemplateOut_: {
            /** Items */
            items: components["schemas"]["TemplateOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[TenantOut] */
        Page_TenantOut_: {
            /** Items */
            items: components["schemas"]["TenantOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[TriggerOut] */
        Page_TriggerOut_: {
            /** Items */
            items: components["schemas"]["TriggerOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[VersionOut] */
        Page_VersionOut_: {
            /** Items */
            items: components["schemas"]["VersionOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[VolumeOut] */
        Page_VolumeOut_: {
            /** Items */
            items: components["schemas"]["VolumeOut"][];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Page[str] */
        Page_str_: {
            /** Items */
            items: string[];
            /** Next Cursor */
            next_cursor: string | null;
        };
        /** Part */
        Part: {
            /** Source */
            source: ("system" | "briefing" | "summary" | "message" | "aside" | "reply" | "result") | "tools";
            /** Name */
            name: string;
            /** Text */
            text: string;
            /** Tokens */
            tokens: number;
            /**
             * Characters Cut
             * @default 0
             */
            characters_cut: number;
        };
        /** PassedOver */
        PassedOver: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "docker" | "bubblewrap" | "monty";
            /**
             * Obstacle
             * @enum {string}
             */
            obstacle: "not_linux" | "not_installed" | "no_engine" | "no_image" | "failed" | "not_chosen";
            /** Detail */
            detail: string | null;
        };
        /** PasswordChange */
        PasswordChange: {
            /** Current Password */
            current_password: string;
            /** New Password */
            new_password: string;
        };
        /** PastedMcpServers */
        PastedMcpServers: {
            /**
             * For Everyone
             * @default false
             */
            for_everyone?: boolean;
            /**
             * Agent Ids
             * @default []
             */
            agent_ids?: string[];
            /** Config */
            config: string;
        };
        /**
         * Pause
         * @description Why an agent does nothing for now.
         * @enum {string}
         */
        Pause: "by_hand" | "expired" | "owner_left";
        /**
         * Period
         * @enum {string}
         */
        Period: "daily" | "weekly" | "monthly" | "permanent";
        /** PermissionOut */
        PermissionOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Agent Id
             * Format: uuid
             */
            agent_id: string;
            /** Agent Name */
            agent_name: string;
            /** Tool */
            tool: string;
            /**
             * Scope
             * @enum {string}
             */
            scope: "exact" | "folder";
            /** Targets */
            targets: string[] | null;
            route: components["schemas"]["Route"];
            /** Granted By Name */
            granted_by_name: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /**
         * PersonChange
         * @description What is left out stays as it is.
         */
        PersonChange: {
            /**
             * Title
             * @default
             */
            title?: string;
            /** Department Id */
            department_id?: string | null;
            /** Manager Id */
            manager_id?: string | null;
            /**
             * Name
             * @default
             */
            name?: string;
            /** @default member */
            role?: components["schemas"]["Role"];
            /**
             * Disabled
             * @default false
             */
            disabled?: boolean;
        };
        /** PersonLimits */
        PersonLimits: {
            /**
             * Max Messages
             * @default 50
             */
            max_messages?: number | null;
            /** @default daily */
            message_period?: components["schemas"]["Period"];
            /**
             * Max Agents
             * @default 2
             */
            max_agents?: number | null;
            /**
             * Agent Hours
             * @default 48
             */
            agent_hours?: number | null;
        };
        /** PersonOut */
        PersonOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /** Email */
            email: string;
            role: components["schemas"]["Role"];
            /** Title */
            title: string;
            /** Department Id */
            department_id: string | null;
            /** Manager Id */
            manager_id: string | null;
            /** Timezone */
            timezone: string;
            /** Disabled */
            disabled: boolean;
        };
        /**
         * PlazaEntry
         * @description A post or a comment.
         */
        PlazaEntry: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Author Id
             * Format: uuid
             */
            author_id: string;
            /** Author Name */
            author_name: string;
            /** By Agent */
            by_agent: boolean;
            /** Content */
            content: string;
            /** Outside */
            outside: boolean;
            /** Held */
            held: boolean;
            /** Likes */
            likes: number;
            /** Liked */
            liked: boolean;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /** PlazaPost */
        PlazaPost: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Author Id
             * Format: uuid
             */
            author_id: string;
            /** Author Name */
            author_name: string;
            /** By Agent */
            by_agent: boolean;
            /** Content */
            content: string;
            /** Outside */
            outside: boolean;
            /** Held */
            held: boolean;
            /** Likes */
            likes: number;
            /** Liked */
            liked: boolean;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Comment Count */
            comment_count: number;
            /** Comments */
            comments: components["schemas"]["PlazaEntry"][];
        };
        /** PlazaText */
        PlazaText: {
            /** Content */
            content: string;
        };
        /** Policy */
        Policy: {
            /**
             * Floor
             * @default {}
             */
            floor: {
                [key: string]: components["schemas"]["Level"];
            };
            /**
             * Tool Floor
             * @default {}
             */
            tool_floor: {
                [key: string]: components["schemas"]["Level"];
            };
            /**
             * Needs Manager
             * @default []
             */
            needs_manager: components["schemas"]["Risk"][];
            /**
             * Autonomy
             * @default {}
             */
            autonomy: {
                [key: string]: components["schemas"]["Level"];
            };
            /**
             * Tool Autonomy
             * @default {}
             */
            tool_autonomy: {
                [key: string]: components["schemas"]["Level"];
            };
            /**
             * Paused
             * @default false
             */
            paused: boolean;
        };
        /** PollReply */
        PollReply: {
            /** Messages */
            messages: components["schemas"]["InboxMessage"][];
            /** Relationships */
            relationships: components["schemas"]["Colleague"][];
            /**
             * Instructions
             * @default
             */
            instructions: string;
        };
        /** Preview */
        Preview: {
            /** Config */
            config: {
                [key: string]: unknown;
            };
            /** Upcoming */
            upcoming: string[];
        };
        /**
         * Profile
         * @description Who an agent is, as its host needs to know it.
         */
        Profile: {
            /** Name */
            name: string;
            /** Company */
            company: string;
            /**
             * About
             * @default
             */
            about: string;
            /**
             * Instructions
             * @default
             */
            instructions: string;
            /** Job */
            job: string;
            /** Max Tool Rounds */
            max_tool_rounds: number;
            /**
             * Daily Rollover
             * @default false
             */
            daily_rollover: boolean;
            /** Idle Rollover Minutes */
            idle_rollover_minutes: number | null;
            policy: components["schemas"]["Policy"];
        };
        /** ProfileOut */
        ProfileOut: {
            /** Text */
            text: string;
        };
        /**
         * Progress
         * @description The head of the laptop's outbox. Steps are numbered without gaps, and each counts once.
         */
        Progress: {
            /**
             * Installation
             * Format: uuid
             */
            installation: string;
            /** Steps */
            steps: components["schemas"]["Step"][];
        };
        /** ProviderOut */
        ProviderOut: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Base Url */
            base_url: string | null;
            /** Key Variable */
            key_variable: string | null;
            /** Embeds */
            embeds: boolean;
        };
        /** ProviderPreview */
        ProviderPreview: {
            /** Company */
            company: string;
            /** Host */
            host: string;
        };
        /** ProviderSettings */
        ProviderSettings: {
            /** Issuer */
            issuer: string;
            /** Client Id */
            client_id: string;
            /** Client Secret */
            client_secret?: string | null;
            /**
             * Joining Domains
             * @default []
             */
            joining_domains?: string[];
            /**
             * Required
             * @default false
             */
            required?: boolean;
        };
        /** ProxyRequest */
        ProxyRequest: {
            /**
             * Run Id
             * Format: uuid
             */
            run_id: string;
            request: components["schemas"]["ModelRequest"];
        };
        /** PublishedPageOut */
        PublishedPageOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
            /** Path */
            path: string;
            /** Link */
            link: string;
            /**
             * Agent Id
             * Format: uuid
             */
            agent_id: string;
            /** Agent Name */
            agent_name: string;
            /** Person Name */
            person_name: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /** RaisedLimit */
        RaisedLimit: {
            /**
             * Name
             * @enum {string}
             */
            name: "max_tool_rounds" | "max_llm_calls_per_day";
            /** Value */
            value: number;
            /** Allowed */
            allowed: boolean;
        };
        /**
         * Reach
         * @description What a call acts on, as narrowly as its arguments tell. A standing permission is tied to this.
         */
        Reach: {
            /**
             * Kind
             * @default tool
             * @enum {string}
             */
            kind?: "path" | "host" | "recipient" | "tool";
            /**
             * Targets
             * @default []
             */
            targets?: string[];
        };
        /** Ready */
        Ready: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ready";
        };
        /**
         * Reasoning
         * @description What a provider wants back with the reply that it belongs to. No other provider is sent it.
         */
        Reasoning: {
            /** Origin */
            origin: string;
            /** State */
            state: {
                [key: string]: unknown;
            };
        };
        /** Receipt */
        Receipt: {
            /** Received */
            received: number;
        };
        /** RelationshipOut */
        RelationshipOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Agent Id
             * Format: uuid
             */
            agent_id: string;
            /**
             * Participant Id
             * Format: uuid
             */
            participant_id: string;
            /** Kind */
            kind: string;
            /** Description */
            description: string;
            /** Participant Name */
            participant_name: string;
        };
        /** Remark */
        Remark: {
            /** Code */
            code: string;
            /** Text */
            text: string;
            /** Value */
            value: string;
        };
        /** Replay */
        Replay: {
            run: components["schemas"]["RunOut"];
            /** Withheld */
            withheld: ("private" | "on_laptop" | "deleted") | null;
            /** Steps */
            steps: components["schemas"]["ReplayStep"][];
        };
        /** ReplayStep */
        ReplayStep: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "message" | "reply" | "model" | "tool" | "asked" | "decided" | "notice" | "ended";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /** Seconds */
            seconds: number | null;
            /**
             * By Worker
             * @default false
             */
            by_worker: boolean;
            /** Who */
            who: string | null;
            /** Tool */
            tool: string | null;
            /** Status */
            status: string | null;
            /** Level */
            level: string | null;
            rule: components["schemas"]["Rule-Output"] | null;
            spent: components["schemas"]["CallCost"] | null;
            words: components["schemas"]["StepWords"] | null;
        };
        /** Replied */
        Replied: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "replied";
            /**
             * Id
             * Format: uuid
             */
            id?: string;
            /** Text */
            text: string;
            /**
             * Calls
             * @default []
             */
            calls?: components["schemas"]["ToolCall"][];
            /** Saw */
            saw?: string | null;
            /**
             * Cut Off
             * @default false
             */
            cut_off?: boolean;
            reasoning?: components["schemas"]["Reasoning"] | null;
        };
        /** Report */
        Report: {
            /** Message Id */
            message_id: string;
            /** Result */
            result: string;
        };
        /** ResetLink */
        ResetLink: {
            /** Link */
            link: string;
        };
        /** ResetPreview */
        ResetPreview: {
            /** Company */
            company: string;
            /** Email */
            email: string;
        };
        /** ResetRequest */
        ResetRequest: {
            /** Email */
            email: string;
            /**
             * Language
             * @default en
             * @enum {string}
             */
            language?: "en" | "zh-CN";
        };
        /** ResetToken */
        ResetToken: {
            /** Token */
            token: string;
        };
        /** Restoration */
        Restoration: {
            /** Revision */
            revision: number;
        };
        /** Return */
        Return: {
            /** Attempt */
            attempt: string;
            /** State */
            state: string;
            /** Code */
            code: string;
            /** Iss */
            iss?: string | null;
            /**
             * Timezone
             * @default UTC
             */
            timezone?: string;
        };
        /**
         * Risk
         * @enum {string}
         */
        Risk: "read" | "write" | "delete" | "instruct" | "code" | "web" | "delegate" | "message" | "plaza" | "schedule" | "outward" | "publish" | "connect" | "unclassed";
        /**
         * Role
         * @enum {string}
         */
        Role: "platform_admin" | "org_admin" | "agent_admin" | "member";
        /**
         * Route
         * @description Whom a request goes to.
         * @enum {string}
         */
        Route: "requester" | "owner" | "laptop" | "admins";
        /** RowOut */
        RowOut: {
            /** Line */
            line: number;
            /** Name */
            name: string;
            /** Email */
            email: string;
            outcome: components["schemas"]["RowOutcome"];
            /** Changes */
            changes: components["schemas"]["CellChange"][];
            /** Remarks */
            remarks: components["schemas"]["Remark"][];
        };
        /**
         * RowOutcome
         * @enum {string}
         */
        RowOutcome: "added" | "changed" | "offboarded" | "unchanged" | "skipped" | "refused";
        /**
         * Rule
         * @description A level, and why a call has it.
         */
        "Rule-Input": {
            level: components["schemas"]["Level"];
            /**
             * Source
             * @enum {string}
             */
            source: "default" | "class" | "tool" | "permission" | "private" | "outside" | "guest" | "floor" | "tool_floor" | "manager" | "access" | "paused";
            risk?: components["schemas"]["Risk"] | null;
            /** Permission Id */
            permission_id?: string | null;
        };
        /**
         * Rule
         * @description A level, and why a call has it.
         */
        "Rule-Output": {
            level: components["schemas"]["Level"];
            /**
             * Source
             * @enum {string}
             */
            source: "default" | "class" | "tool" | "permission" | "private" | "outside" | "guest" | "floor" | "tool_floor" | "manager" | "access" | "paused";
            risk: components["schemas"]["Risk"] | null;
            /** Permission Id */
            permission_id: string | null;
        };
        /** RulesChange */
        RulesChange: {
            /**
             * Classes
             * @default {}
             */
            classes?: {
                [key: string]: components["schemas"]["Level"] | null;
            };
            /**
             * Tools
             * @default {}
             */
            tools?: {
                [key: string]: components["schemas"]["Level"] | null;
            };
            /**
             * Needs Manager
             * @default []
             */
            needs_manager?: components["schemas"]["Risk"][];
            /** Instructions */
            instructions?: string | null;
        };
        /** RulesOut */
        RulesOut: {
            /** Floor */
            floor: {
                [key: string]: components["schemas"]["Level"];
            };
            /** Tool Floor */
            tool_floor: {
                [key: string]: components["schemas"]["Level"];
            };
            /** Needs Manager */
            needs_manager: components["schemas"]["Risk"][];
            /** Instructions */
            instructions: string;
            /** Default Instructions */
            default_instructions: string;
            /** Tools */
            tools: components["schemas"]["ToolOut"][];
        };
        /** RunEnded */
        RunEnded: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "run.ended";
            /**
             * Conversation Id
             * Format: uuid
             */
            conversation_id: string;
            /**
             * Run Id
             * Format: uuid
             */
            run_id: string;
            outcome: components["schemas"]["Outcome"];
        };
        /** RunOut */
        RunOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Agent Id
             * Format: uuid
             */
            agent_id: string;
            /** Agent Name */
            agent_name: string;
            host: components["schemas"]["HostKind"];
            /** Requester Name */
            requester_name: string;
            cause: components["schemas"]["Cause"];
            /** Conversation Id */
            conversation_id: string | null;
            status: components["schemas"]["RunStatus"];
            /** Model Calls */
            model_calls: number;
            /** Input Tokens */
            input_tokens: number;
            /** Cached Tokens */
            cached_tokens: number;
            /** Output Tokens */
            output_tokens: number;
            /** Estimated */
            estimated: boolean;
            /** Cost */
            cost: number | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Ended At */
            ended_at: string | null;
        };
        /**
         * RunStatus
         * @enum {string}
         */
        RunStatus: "queued" | "running" | "waiting" | "answered" | "quiet" | "stopped" | "out_of_budget" | "failed";
        /** SandboxLimits */
        SandboxLimits: {
            /** Seconds */
            seconds: number;
            /** Max Seconds */
            max_seconds: number;
            /** Memory Bytes */
            memory_bytes: number;
            /** Processes */
            processes: number;
            /** Disk Bytes */
            disk_bytes: number;
            /** Saved Files */
            saved_files: number;
            /** Saved Bytes */
            saved_bytes: number;
            /** At Once */
            at_once: number;
        };
        /**
         * SandboxOut
         * @description Of the process that answers. A separate worker or a laptop finds its own.
         */
        SandboxOut: {
            /** Kind */
            kind: ("docker" | "bubblewrap" | "monty") | null;
            /** Choice */
            choice: string;
            /** Languages */
            languages: ("python" | "bash" | "node")[];
            /** Libraries */
            libraries: string[];
            limits: components["schemas"]["SandboxLimits"];
            /** Passed Over */
            passed_over: components["schemas"]["PassedOver"][];
            /** Build Command */
            build_command: string;
        };
        /** SandboxTrial */
        SandboxTrial: {
            /**
             * Language
             * @enum {string}
             */
            language: "python" | "bash" | "node";
            /** Worked */
            worked: boolean;
            /** Milliseconds */
            milliseconds: number;
            /** Output */
            output: string;
        };
        /** SavedOut */
        SavedOut: {
            /** Name */
            name: string;
            /** Path */
            path: string;
            /** Is Folder */
            is_folder: boolean;
            /** Size */
            size: number;
            /**
             * Changed At
             * Format: date-time
             */
            changed_at: string;
            /** Shared */
            shared: boolean;
            /** Revision */
            revision: number;
            /** Warning */
            warning: string | null;
        };
        /** ScimState */
        ScimState: {
            /** Url */
            url: string;
            /** Token Issued At */
            token_issued_at: string | null;
            /** Token Used At */
            token_used_at: string | null;
            /** Users */
            users: number;
            /** Groups */
            groups: number;
        };
        /** ScimToken */
        ScimToken: {
            /** Token */
            token: string;
        };
        /**
         * Scope
         * @enum {string}
         */
        Scope: "personal" | "shared";
        /** SearchChange */
        SearchChange: {
            /**
             * Provider
             * @enum {string}
             */
            provider: "searxng" | "tavily" | "brave" | "duckduckgo" | "off";
            /** Base Url */
            base_url?: string | null;
            /**
             * Api Key
             * @default
             */
            api_key?: string;
        };
        /** SearchOut */
        SearchOut: {
            /** Provider */
            provider: ("searxng" | "tavily" | "brave" | "duckduckgo" | "off") | null;
            /**
             * Base Url
             * @default
             */
            base_url: string;
            /**
             * Has Key
             * @default false
             */
            has_key: boolean;
        };
        /** SearchTrial */
        SearchTrial: {
            /** Hits */
            hits: components["schemas"]["WebHit"][];
            /** Milliseconds */
            milliseconds: number;
        };
        /** SecretChange */
        SecretChange: {
            /**
             * Value
             * @default
             */
            value?: string;
            /**
             * Hosts
             * @default []
             */
            hosts?: string[];
            /**
             * Description
             * @default
             */
            description?: string;
            /**
             * Agent Ids
             * @default []
             */
            agent_ids?: string[];
            /**
             * For All Agents
             * @default false
             */
            for_all_agents?: boolean;
        };
        /** SecretOut */
        SecretOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /** Description */
            description: string;
            /** Hosts */
            hosts: string[];
            /** Agent Ids */
            agent_ids: string[];
            /** For All Agents */
            for_all_agents: boolean;
            /**
             * Updated At
             * Format: date-time
             */
            updated_at: string;
        };
        /** Seen */
        Seen: {
            /** Seq */
            seq: number;
        };
        /** Send */
        Send: {
            /** Target */
            target: string;
            /** Content */
            content: string;
            /** Channel */
            channel?: string | null;
            /** Message Id */
            message_id?: string | null;
            /** Working On */
            working_on?: string | null;
        };
        /** SentToAgent */
        SentToAgent: {
            /**
             * Status
             * @default accepted
             * @constant
             */
            status: "accepted";
            /** Target */
            target: string;
            /**
             * Type
             * @enum {string}
             */
            type: "agent" | "openclaw_agent";
            /** Message */
            message: string;
            /**
             * Task Id
             * Format: uuid
             */
            task_id: string;
        };
        /** SentToPerson */
        SentToPerson: {
            /**
             * Status
             * @default sent
             * @constant
             */
            status: "sent";
            /** Target */
            target: string;
            /**
             * Type
             * @default human
             * @constant
             */
            type: "human";
            /** Channel */
            channel: string;
        };
        /** Setup */
        Setup: {
            /** Name */
            name: string;
            /** Email */
            email: string;
            /**
             * Timezone
             * @default UTC
             */
            timezone?: string;
            /** Password */
            password: string;
            /** Setup Token */
            setup_token: string;
            /** Company */
            company: string;
        };
        /** SetupGuide */
        SetupGuide: {
            /** Skill Filename */
            skill_filename: string;
            /** Skill Content */
            skill_content: string;
            /** Heartbeat Addition */
            heartbeat_addition: string;
        };
        /** SetupState */
        SetupState: {
            /** Needed */
            needed: boolean;
        };
        /** SetupToken */
        SetupToken: {
            /** Setup Token */
            setup_token: string;
        };
        /** Sharing */
        Sharing: {
            /** Share With */
            share_with: string[];
        };
        /** SheetOut */
        SheetOut: {
            /** Title */
            title: string;
            /** Rows */
            rows: number;
        };
        /** ShownFile */
        ShownFile: {
            /** Path */
            path: string;
            /** Size */
            size: number;
            /** Text */
            text: string | null;
        };
        /** SignInOut */
        SignInOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Label */
            label: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /** Current */
            current: boolean;
        };
        /** SignInSettings */
        SignInSettings: {
            provider: components["schemas"]["SsoProviderOut"] | null;
            /** Redirect Uri */
            redirect_uri: string;
            /** Sends Mail */
            sends_mail: boolean;
        };
        /** SkillContents */
        SkillContents: {
            /** Name */
            name: string;
            /**
             * Description
             * @default
             */
            description: string;
            /**
             * Description Zh
             * @default
             */
            description_zh: string;
            /** Digest */
            digest: string;
            /** Id */
            id: string | null;
            /** Added By */
            added_by: string | null;
            /** Needs */
            needs: string[];
            /** Files */
            files: components["schemas"]["ShownFile"][];
        };
        /** SkillOut */
        SkillOut: {
            /** Name */
            name: string;
            /**
             * Description
             * @default
             */
            description: string;
            /**
             * Description Zh
             * @default
             */
            description_zh: string;
            /** Digest */
            digest: string;
            /** Id */
            id: string | null;
            /** Added By */
            added_by: string | null;
        };
        /** SkillRef */
        SkillRef: {
            /** Path */
            path: string;
        };
        /**
         * Skip
         * @enum {string}
         */
        Skip: "nothing" | "unreadable" | "paused" | "late" | "busy" | "approval" | "away";
        /** Skipped */
        Skipped: {
            /** Path */
            path: string;
            /** Code */
            code: string;
            /** Reason */
            reason: string;
        };
        /**
         * Span
         * @enum {string}
         */
        Span: "day" | "month" | "total";
        /** SpendAtTime */
        SpendAtTime: {
            /** Calls */
            calls: number;
            /** Failed Calls */
            failed_calls: number;
            /** Estimated Calls */
            estimated_calls: number;
            /** Unpriced Calls */
            unpriced_calls: number;
            /** Input Tokens */
            input_tokens: number;
            /** Cached Tokens */
            cached_tokens: number;
            /** Output Tokens */
            output_tokens: number;
            /** Cost */
            cost: number;
            /**
             * Start
             * Format: date
             */
            start: string;
        };
        /** SpendOfGroup */
        SpendOfGroup: {
            /** Calls */
            calls: number;
            /** Failed Calls */
            failed_calls: number;
            /** Estimated Calls */
            estimated_calls: number;
            /** Unpriced Calls */
            unpriced_calls: number;
            /** Input Tokens */
            input_tokens: number;
            /** Cached Tokens */
            cached_tokens: number;
            /** Output Tokens */
            output_tokens: number;
            /** Cost */
            cost: number;
            /** Key */
            key: string;
            /** Name */
            name: string;
        };
        /**
         * SpendTrend
         * @description One value for each of the last 14 UTC days, ending with today.
         */
        SpendTrend: {
            /** Cost */
            cost: number[];
            /** Tokens */
            tokens: number[];
        };
        /** SsoProviderOut */
        SsoProviderOut: {
            /** Issuer */
            issuer: string;
            /** Client Id */
            client_id: string;
            /** Joining Domains */
            joining_domains: string[];
            /** Required */
            required: boolean;
            /** Company Code */
            company_code: string;
            /** Link */
            link: string;
        };
        /** SsoTestResult */
        SsoTestResult: {
            /** Subject */
            subject: string;
            /** Email */
            email: string | null;
            /** Verified */
            verified: boolean;
        };
        /**
         * Standing
         * @description What counts against budgets now. An agent's includes what colleagues spent on requests that began with it.
         */
        Standing: {
            /** Calls Today */
            calls_today: number;
            /** Tokens Today */
            tokens_today: number;
            /** Cost Today */
            cost_today: number;
            /** Tokens This Month */
            tokens_this_month: number;
            /** Cost This Month */
            cost_this_month: number;
        };
        /**
         * Started
         * @description Written before an effect that cannot commit together with its result.
         */
        Started: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "started";
            /**
             * Call Id
             * Format: uuid
             */
            call_id: string;
        };
        /**
         * State
         * @enum {string}
         */
        State: "active" | "paused" | "done" | "removed";
        /** Step */
        Step: {
            /** Number */
            number: number;
            /**
             * Run Id
             * Format: uuid
             */
            run_id: string;
            /** Body */
            body: components["schemas"]["Briefed"] | components["schemas"]["Aside"] | components["schemas"]["Chose"] | components["schemas"]["Compacted"] | components["schemas"]["Replied"] | components["schemas"]["Asked"] | components["schemas"]["ToolResult"] | components["schemas"]["Delegated"] | components["schemas"]["Notice-Input"] | components["schemas"]["Ended"] | components["schemas"]["Erased"];
        };
        /**
         * StepWords
         * @description All in a step that a person or a model wrote.
         */
        StepWords: {
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * Arguments
             * @default {}
             */
            arguments: {
                [key: string]: unknown;
            };
            /** Result */
            result: string | null;
            /**
             * Attachments
             * @default []
             */
            attachments: components["schemas"]["Attachment"][];
            /** Code */
            code: string | null;
            /**
             * Values
             * @default {}
             */
            values: {
                [key: string]: string;
            };
        };
        /** TaskWords */
        TaskWords: {
            /** Request */
            request: string;
            /** Answer */
            answer: string | null;
            /** Files */
            files: string[];
        };
        /** TemplateOut */
        TemplateOut: {
            /** Id */
            id: string;
            en: components["schemas"]["TemplateWords"];
            zh: components["schemas"]["TemplateWords"];
            /** Skills */
            skills: string[];
        };
        /** TemplateWords */
        TemplateWords: {
            /** Name */
            name: string;
            /** Blurb */
            blurb: string;
            /** Job */
            job: string;
        };
        /** TenantOut */
        TenantOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /** Is Sample */
            is_sample: boolean;
            /** People */
            people: number;
            /** Agents */
            agents: number;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /**
         * Term
         * @description All None for an employee that does not expire.
         */
        Term: {
            /** Hours */
            hours: number | null;
            /** Warns At */
            warns_at: string | null;
            /** Expires At */
            expires_at: string | null;
            /** Expired */
            expired: boolean;
        };
        /** TextStreamed */
        TextStreamed: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "text.delta";
            /**
             * Conversation Id
             * Format: uuid
             */
            conversation_id: string;
            /**
             * Run Id
             * Format: uuid
             */
            run_id: string;
            /** Offset */
            offset: number;
            /** Text */
            text: string;
        };
        /** Timing */
        Timing: {
            /**
             * Type
             * @enum {string}
             */
            type: "cron" | "once" | "interval" | "poll" | "on_message" | "webhook";
            /**
             * Config
             * @default {}
             */
            config?: {
                [key: string]: unknown;
            };
        };
        /** Token */
        Token: {
            /** Token */
            token: string;
        };
        /** ToolCall */
        ToolCall: {
            /**
             * Id
             * Format: uuid
             */
            id?: string;
            /** Provider Id */
            provider_id: string;
            /** Name */
            name: string;
            /** Arguments */
            arguments: string;
        };
        /** ToolOut */
        ToolOut: {
            /** Name */
            name: string;
            risk: components["schemas"]["Risk"];
            /** Server */
            server: string | null;
        };
        /** ToolResult */
        ToolResult: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "result";
            /**
             * Call Id
             * Format: uuid
             */
            call_id: string;
            /** Tool */
            tool: string;
            /** Arguments Hash */
            arguments_hash: string;
            /**
             * Status
             * @enum {string}
             */
            status: "done" | "failed" | "refused" | "interrupted";
            /** Text */
            text: string;
            level?: components["schemas"]["Level"] | null;
            rule?: components["schemas"]["Rule-Input"] | null;
            /**
             * Seen
             * @default {}
             */
            seen?: {
                [key: string]: string;
            };
            /**
             * Stored
             * @default {}
             */
            stored?: {
                [key: string]: string;
            };
            /**
             * Images
             * @default []
             */
            images?: components["schemas"]["Image"][];
            /**
             * Attachments
             * @default []
             */
            attachments?: components["schemas"]["Attachment"][];
            /**
             * Outside
             * @default false
             */
            outside?: boolean;
        };
        /** ToolStep */
        ToolStep: {
            /** Tool */
            tool: string;
            /** Arguments */
            arguments: {
                [key: string]: unknown;
            };
            /** Status */
            status: ("running" | "waiting") | ("done" | "failed" | "refused" | "interrupted");
            /** Result */
            result: string | null;
            /** Approval Id */
            approval_id: string | null;
            /** Decided By */
            decided_by: string | null;
            /** By Worker */
            by_worker: boolean;
        };
        /**
         * Transport
         * @enum {string}
         */
        Transport: "http" | "sse" | "stdio";
        /** Trial */
        Trial: {
            /** Reply */
            reply: string;
            /** Milliseconds */
            milliseconds: number;
            /** Context Tokens */
            context_tokens: number | null;
        };
        /** TrialQuery */
        TrialQuery: {
            /** Query */
            query: string;
        };
        /** TriggerChange */
        TriggerChange: {
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Reason
             * @default
             */
            reason?: string;
            /**
             * Config
             * @default {}
             */
            config?: {
                [key: string]: unknown;
            };
            /**
             * Remind
             * @default false
             */
            remind?: boolean;
            /**
             * Fresh
             * @default false
             */
            fresh?: boolean;
            /** Model Id */
            model_id?: string | null;
            /**
             * If Missed
             * @default run_once
             * @enum {string}
             */
            if_missed?: "run_once" | "skip";
            /** Grace Minutes */
            grace_minutes?: number | null;
            /**
             * Paused
             * @default false
             */
            paused?: boolean;
        };
        /** TriggerOut */
        TriggerOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Agent Id
             * Format: uuid
             */
            agent_id: string;
            /** Person Name */
            person_name: string;
            /** Creator Name */
            creator_name: string;
            /** Set By Agent */
            set_by_agent: boolean;
            /** Readable */
            readable: boolean;
            /** Shared */
            shared: boolean;
            /** Name */
            name: string;
            /**
             * Type
             * @enum {string}
             */
            type: "cron" | "once" | "interval" | "poll" | "on_message" | "webhook";
            /** Config */
            config: {
                [key: string]: unknown;
            };
            /** Reason */
            reason: string;
            /** Focus Ref */
            focus_ref: string | null;
            /** Remind */
            remind: boolean;
            /** Fresh */
            fresh: boolean;
            /** Model Id */
            model_id: string | null;
            /**
             * If Missed
             * @enum {string}
             */
            if_missed: "run_once" | "skip";
            /** Grace Minutes */
            grace_minutes: number | null;
            state: components["schemas"]["State"];
            why: components["schemas"]["Why"] | null;
            /** Upcoming */
            upcoming: string[];
            /** Last Fired At */
            last_fired_at: string | null;
            /** Failures */
            failures: number;
            /** Last Value */
            last_value: string | null;
            /** Conversation Id */
            conversation_id: string | null;
            /** Webhook Url */
            webhook_url: string | null;
            /** Signed */
            signed: boolean;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /** Uploaded */
        Uploaded: {
            /** Added */
            added: string[];
            /** Skipped */
            skipped: components["schemas"]["Skipped"][];
        };
        /** ValidationError */
        ValidationError: {
            /** Location */
            loc: (string | number)[];
            /** Message */
            msg: string;
            /** Error Type */
            type: string;
            /** Input */
            input?: unknown;
            /** Context */
            ctx?: Record<string, never>;
        };
        /** Verification */
        Verification: {
            /**
             * Head
             * @default
             */
            head?: string;
        };
        /** VersionOut */
        VersionOut: {
            /** Path */
            path: string;
            /** Revision */
            revision: number;
            /** Size */
            size: number;
            /** Deleted */
            deleted: boolean;
            /** Shared */
            shared: boolean;
            /** Author Name */
            author_name: string;
            /** Run Id */
            run_id: string | null;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
        };
        /** Vertex */
        Vertex: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /**
             * Type
             * @enum {string}
             */
            type: "agent" | "person";
            /** About */
            about: string;
            /** Can Manage */
            can_manage: boolean;
        };
        /**
         * Visibility
         * @enum {string}
         */
        Visibility: "private" | "department" | "company";
        /**
         * VolumeKind
         * @enum {string}
         */
        VolumeKind: "workspace" | "mirror" | "knowledge";
        /** VolumeOut */
        VolumeOut: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            kind: components["schemas"]["VolumeKind"];
            /** File Count */
            file_count: number;
            /** Agent Id */
            agent_id: string | null;
            /** Agent Name */
            agent_name: string;
            /** Can Change Shared */
            can_change_shared: boolean;
            /** Mount */
            mount: string | null;
            /** Department Ids */
            department_ids: string[];
            /** Editor Ids */
            editor_ids: string[];
            /** Shared With */
            shared_with: components["schemas"]["AgentRef"][];
            /**
             * Prompt Files
             * @default [
             *       "soul.md",
             *       "identity.md",
             *       "agents.md",
             *       "tools.md",
             *       "user.md",
             *       "memory.md",
             *       "focus.md"
             *     ]
             */
            prompt_files: string[];
            /**
             * Prompt Chars
             * @default 20000
             */
            prompt_chars: number;
        };
        /** WaysIn */
        WaysIn: {
            /** Mail */
            mail: boolean;
            /** Sso */
            sso: boolean;
            /** Company Codes */
            company_codes: boolean;
        };
        /** WebHit */
        WebHit: {
            /** Title */
            title: string;
            /** Url */
            url: string;
            /** Snippet */
            snippet: string;
        };
        /** Welcome */
        Welcome: {
            /**
             * Protocol
             * @default 1
             */
            protocol: number;
            badge: components["schemas"]["Badge"];
        };
        /**
         * WhatIf
         * @description A call that the agent might make for whoever asks.
         */
        WhatIf: {
            /** Tool */
            tool: string;
            /**
             * Target
             * @default
             */
            target?: string;
            /**
             * Shared
             * @default false
             */
            shared?: boolean;
            /**
             * Sends
             * @default false
             */
            sends?: boolean;
            /**
             * Exposed
             * @default false
             */
            exposed?: boolean;
            /**
             * Guest
             * @default false
             */
            guest?: boolean;
        };
        /**
         * Why
         * @description Why a trigger is not active, or why a firing started no run.
         * @enum {string}
         */
        Why: "by_person" | "by_manager" | "by_agent" | "failing" | "fired" | "focus_done" | "person_left" | "no_access" | "missed" | "paused" | "agent_paused" | "still_running" | "laptop_away" | "too_many_hops" | "unchanged" | "check_failed";
        /** Work */
        Work: {
            /**
             * Run Id
             * Format: uuid
             */
            run_id: string;
            /** Agent Name */
            agent_name: string;
            status: components["schemas"]["RunStatus"];
        };
        /** Written */
        Written: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    list_conversations: {
        parameters: {
            query?: {
                agent_id?: string | null;
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_ConversationOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    start_conversation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewConversation"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ConversationOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_conversation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                conversation_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ConversationOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    delete_conversation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                conversation_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_messages: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
            };
            header?: never;
            path: {
                conversation_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Messages"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    post_message: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                conversation_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewMessage"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Accepted"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    stop: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                conversation_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    delete_message: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                conversation_id: string;
                own_message_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    upload_attachment: {
        parameters: {
            query: {
                name: string;
            };
            header?: never;
            path: {
                conversation_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Attachment"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_attachment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                conversation_id: string;
                attachment_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_context: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                conversation_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Context"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_api_tokens: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_ApiTokenOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    issue_api_token: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewApiToken"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuedApiToken"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    revoke_api_token: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                api_token_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_tenants: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_TenantOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    create_tenant: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTenant"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CompanyOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_setup_state: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SetupState"];
                };
            };
        };
    };
    set_up: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Setup"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Token"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    log_in: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Login"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Token"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    log_out: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    list_tokens: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_SignInOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    revoke_token: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
        };
    };
    change_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MyChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    change_password: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    change_company: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CompanyChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CompanyOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_people: {
        parameters: {
            query?: {
                department_id?: string | null;
                role?: components["schemas"]["Role"] | null;
                disabled?: boolean | null;
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_ListedPerson_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    add_person: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPerson"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PersonOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_person: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                person_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListedPerson"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    change_person: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                person_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PersonChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PersonOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_invitations: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_InvitationOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    invite: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewInvitation"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InvitationOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    revoke_invitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                invitation_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    preview_invitation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InvitationToken"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InvitationPreview"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    accept_invitation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Acceptance"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Token"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_agents: {
        parameters: {
            query?: {
                host?: components["schemas"]["HostKind"][] | null;
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_AgentOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    hire_agent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAgent"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentWithKey"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_agent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    change_agent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AgentChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    issue_key: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentWithKey"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    revoke_key: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_approvals: {
        parameters: {
            query?: {
                status?: components["schemas"]["ApprovalStatus"][] | null;
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_ApprovalOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_approval: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                approval_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApprovalOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    decide: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                approval_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Decision"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApprovalOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_permissions: {
        parameters: {
            query?: {
                agent_id?: string | null;
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_PermissionOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    revoke_permission: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                permission_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_digest: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_DigestItem_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_audit_events: {
        parameters: {
            query?: {
                kind?: ("action" | "background") | null;
                action?: ("company.created" | "company.changed" | "person.added" | "person.changed" | "person.signed_in" | "person.signed_out" | "person.password_changed" | "invitation.created" | "invitation.revoked" | "model.added" | "model.changed" | "model.removed" | "agent.hired" | "agent.changed" | "relationship.created" | "relationship.removed" | "device.key_issued" | "device.key_revoked" | "device.connected" | "device.steps_lost" | "mirror.added" | "mirror.shared" | "mirror.unshared" | "mirror.synced" | "mirror.removed" | "file.written" | "file.deleted" | "file.restored" | "file.shared" | "private.opened" | "message.sent" | "message.deleted" | "conversation.deleted" | "agent.exported" | "token.issued" | "token.revoked" | "skill.added" | "skill.installed" | "skill.removed" | "mcp.added" | "mcp.changed" | "mcp.removed" | "secret.saved" | "secret.removed" | "page.published" | "page.revoked" | "tool.called" | "approval.asked" | "approval.decided" | "run.ended" | "company.paused" | "company.resumed" | "person.offboarded" | "person.reinstated" | "person.reset_issued" | "person.linked" | "agent.paused" | "agent.resumed" | "agent.extended" | "department.added" | "department.changed" | "department.removed" | "directory.imported" | "sign_in.changed" | "rules.changed" | "limits.changed" | "permission.granted" | "permission.revoked" | "audit.exported" | "trigger.created" | "trigger.changed" | "trigger.removed" | "trigger.fired" | "heartbeat.changed" | "plaza.posted" | "plaza.commented" | "plaza.liked" | "plaza.removed" | "group.created" | "group.changed" | "group.removed" | "knowledge.added" | "knowledge.changed" | "knowledge.removed") | null;
                actor_id?: string | null;
                object_id?: string | null;
                run_id?: string | null;
                since?: string | null;
                until?: string | null;
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_AuditOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    export_audit_events: {
        parameters: {
            query?: {
                format?: "csv" | "jsonl";
                q?: string;
                kind?: ("action" | "background") | null;
                action?: ("company.created" | "company.changed" | "person.added" | "person.changed" | "person.signed_in" | "person.signed_out" | "person.password_changed" | "invitation.created" | "invitation.revoked" | "model.added" | "model.changed" | "model.removed" | "agent.hired" | "agent.changed" | "relationship.created" | "relationship.removed" | "device.key_issued" | "device.key_revoked" | "device.connected" | "device.steps_lost" | "mirror.added" | "mirror.shared" | "mirror.unshared" | "mirror.synced" | "mirror.removed" | "file.written" | "file.deleted" | "file.restored" | "file.shared" | "private.opened" | "message.sent" | "message.deleted" | "conversation.deleted" | "agent.exported" | "token.issued" | "token.revoked" | "skill.added" | "skill.installed" | "skill.removed" | "mcp.added" | "mcp.changed" | "mcp.removed" | "secret.saved" | "secret.removed" | "page.published" | "page.revoked" | "tool.called" | "approval.asked" | "approval.decided" | "run.ended" | "company.paused" | "company.resumed" | "person.offboarded" | "person.reinstated" | "person.reset_issued" | "person.linked" | "agent.paused" | "agent.resumed" | "agent.extended" | "department.added" | "department.changed" | "department.removed" | "directory.imported" | "sign_in.changed" | "rules.changed" | "limits.changed" | "permission.granted" | "permission.revoked" | "audit.exported" | "trigger.created" | "trigger.changed" | "trigger.removed" | "trigger.fired" | "heartbeat.changed" | "plaza.posted" | "plaza.commented" | "plaza.liked" | "plaza.removed" | "group.created" | "group.changed" | "group.removed" | "knowledge.added" | "knowledge.changed" | "knowledge.removed") | null;
                actor_id?: string | null;
                object_id?: string | null;
                run_id?: string | null;
                since?: string | null;
                until?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_audit_head: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChainOut"];
                };
            };
        };
    };
    verify_audit_log: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Verification"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChainVerdict"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_volumes: {
        parameters: {
            query?: {
                kind?: components["schemas"]["VolumeKind"][] | null;
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_VolumeOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_volume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                volume_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["VolumeOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_mirror: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                volume_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    share_mirror: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                volume_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Sharing"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["VolumeOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_entries: {
        parameters: {
            query?: {
                folder?: string;
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path: {
                volume_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_EntryOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_file: {
        parameters: {
            query?: {
                revision?: number | null;
            };
            header?: never;
            path: {
                path: string;
                volume_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    put_file: {
        parameters: {
            query?: {
                scope?: components["schemas"]["Scope"] | null;
            };
            header?: {
                /** @description The revision edited; 0 if new. */
                "if-match"?: string | null;
            };
            path: {
                volume_id: string;
                path: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    delete_file: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                path: string;
                volume_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_versions: {
        parameters: {
            query: {
                path: string;
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path: {
                volume_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_VersionOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_trash: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path: {
                volume_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_VersionOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    restore_version: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                volume_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Restoration"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    share_file: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                volume_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FileRef"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_inspections: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_InspectionOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    inspect: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewInspection"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InspectionOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_mcp_servers: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_McpServerOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    add_mcp_server: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewMcpServer"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpServerOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    paste_mcp_servers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PastedMcpServers"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_McpServerOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_mcp_server: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                mcp_server_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpServerOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_mcp_server: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                mcp_server_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    change_mcp_server: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                mcp_server_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["McpServerChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpServerOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    refresh_mcp_server: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                mcp_server_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpServerOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_mcp_tools: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path: {
                mcp_server_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_McpToolOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    change_mcp_tools: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                mcp_server_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["McpToolChanges"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_mcp_registry: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpRegistryOut"];
                };
            };
        };
    };
    set_mcp_registry: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["McpRegistry"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpRegistryOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_employee_mcp_tools: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_EmployeeMcpTool_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    search: {
        parameters: {
            query?: {
                q?: string;
                only?: ("chats" | "files") | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Hits"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_notes: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path: {
                volume_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_NoteOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    search_notes: {
        parameters: {
            query?: {
                q?: string;
            };
            header?: never;
            path: {
                volume_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Hits"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_models: {
        parameters: {
            query?: {
                kind?: components["schemas"]["ModelKind"];
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_ModelOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    add_model: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewModel"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModelOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_providers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_ProviderOut_"];
                };
            };
        };
    };
    find_models: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Found_"];
                };
            };
        };
    };
    list_model_names: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Connection"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_str_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    test_new_model: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewModel"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Trial"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    test_model: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                model_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Trial"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_model: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                model_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    change_model: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                model_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ModelChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModelOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_pages: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_PublishedPageOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    take_down_page: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                page_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_organisation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Organisation"];
                };
            };
        };
    };
    list_relationships: {
        parameters: {
            query: {
                agent_id: string;
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_RelationshipOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    relate: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewRelationship"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RelationshipOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    unrelate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                relationship_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_runs: {
        parameters: {
            query?: {
                agent_id?: string | null;
                cause?: components["schemas"]["Cause"] | null;
                status?: components["schemas"]["RunStatus"] | null;
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_RunOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    explore_before_setup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetupToken"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Token"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    explore: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Token"];
                };
            };
        };
    };
    get_sandbox: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SandboxOut"];
                };
            };
        };
    };
    try_sandbox: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SandboxTrial"][];
                };
            };
        };
    };
    list_secrets: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_SecretOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    add_secret: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSecret"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SecretOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_secret: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                secret_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    change_secret: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                secret_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SecretChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SecretOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_library: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_SkillOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    upload_skills: {
        parameters: {
            query?: {
                filename?: string;
                replace?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Uploaded"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_skill: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                skill_name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillContents"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_from_library: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                skill_name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    download_skill: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                skill_name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_installed_skills: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_InstalledSkill_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    install_skill: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Installation"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_skill: {
        parameters: {
            query: {
                path: string;
            };
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    share_skill: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SkillRef"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_templates: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_TemplateOut_"];
                };
            };
        };
    };
    hire_from_template: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                template: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAgent"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentWithKey"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    clone_agent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Cloning"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentWithKey"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    export_agent: {
        parameters: {
            query?: {
                memory?: boolean;
                files?: boolean;
            };
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    import_agent: {
        parameters: {
            query?: {
                preview?: boolean;
                name?: string | null;
                job?: string | null;
                host?: components["schemas"]["HostKind"];
                visibility?: components["schemas"]["Visibility"];
                department_ids?: string[];
                owner_id?: string | null;
                loosen?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentWithKey"] | components["schemas"]["ArchiveContents"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_usage: {
        parameters: {
            query?: {
                by?: "agent" | "person" | "department" | "model" | "cause";
                span?: components["schemas"]["Span"];
                since?: string | null;
                until?: string | null;
                agent_id?: string | null;
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_SpendOfGroup_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_usage_over_time: {
        parameters: {
            query?: {
                span?: components["schemas"]["Span"];
                since?: string | null;
                until?: string | null;
                agent_id?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_SpendAtTime_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    export_usage: {
        parameters: {
            query?: {
                by?: "agent" | "person" | "department" | "model" | "cause";
                span?: components["schemas"]["Span"];
                since?: string | null;
                until?: string | null;
                agent_id?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_usage_by_model: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_ModelUsage_"];
                };
            };
        };
    };
    get_company_standing: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CompanyStanding"];
                };
            };
        };
    };
    get_agent_standing: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Standing"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_web_search: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SearchOut"];
                };
            };
        };
    };
    choose_web_search: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SearchChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SearchOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    try_web_search: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TrialQuery"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SearchTrial"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_browser: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrowserOut"];
                };
            };
        };
    };
    list_departments: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DepartmentInTree"][];
                };
            };
        };
    };
    add_department: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewDepartment"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DepartmentOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_department: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                department_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    change_department: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                department_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DepartmentChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DepartmentOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    preview_import: {
        parameters: {
            query?: {
                sheet?: number | null;
                encoding?: ("utf-8" | "utf-16" | "gb18030" | "cp1252" | "big5" | "cp932" | "cp949" | "cp1250" | "cp1251" | "mac-roman") | null;
                columns?: components["schemas"]["Meaning"][];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportPreview"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    apply_import: {
        parameters: {
            query: {
                sheet?: number | null;
                encoding?: ("utf-8" | "utf-16" | "gb18030" | "cp1252" | "big5" | "cp932" | "cp949" | "cp1250" | "cp1251" | "mac-roman") | null;
                columns?: components["schemas"]["Meaning"][];
                digest: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportCounts"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_holdings: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                person_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HoldingsOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    offboard_person: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                person_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Offboarding"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_ways_in: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WaysIn"];
                };
            };
        };
    };
    get_my_ways_in: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MyWaysIn"];
                };
            };
        };
    };
    preview_sso: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CompanyCode"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProviderPreview"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    start_sso: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CompanyCode"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Departure"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    finish_sso: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Return"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Token"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_sign_in_settings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignInSettings"];
                };
            };
        };
    };
    save_sso: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProviderSettings"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignInSettings"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_sso: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    start_sso_test: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Departure"];
                };
            };
        };
    };
    finish_sso_test: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Return"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoTestResult"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    ask_for_reset: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResetRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    preview_reset: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResetToken"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResetPreview"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    finish_reset: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPassword"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Token"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    make_reset_link: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                person_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResetLink"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_scim_state: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScimState"];
                };
            };
        };
    };
    issue_scim_token: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScimToken"];
                };
            };
        };
    };
    revoke_scim_token: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    get_rules: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesOut"];
                };
            };
        };
    };
    change_rules: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RulesChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_autonomy: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutonomyOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    change_autonomy: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AutonomyChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AutonomyOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    explain_call: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WhatIf"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_agent_pause: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AgentPause"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    pause_agent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    resume_agent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_company_pause: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CompanyPause"];
                };
            };
        };
    };
    pause_company: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    resume_company: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    get_limits: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LimitsOut"];
                };
            };
        };
    };
    change_limits: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CompanyLimits"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LimitsOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_own_allowance: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Allowance"];
                };
            };
        };
    };
    list_allowances: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Allowance_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    set_person_limits: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                person_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PersonLimits"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Allowance"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_term: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Term"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    extend_term: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Term"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_dashboard: {
        parameters: {
            query?: {
                show?: ("working" | "waiting" | "idle" | "paused" | "flagged") | null;
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Dashboard"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_activity: {
        parameters: {
            query?: {
                type?: ("runs" | "tools" | "approvals" | "triggers" | "files" | "plaza" | "settings") | null;
                since?: string | null;
                until?: string | null;
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Happening_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    replay_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Replay"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_triggers: {
        parameters: {
            query?: {
                live?: boolean | null;
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_TriggerOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    create_trigger: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OwnTrigger"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TriggerOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    preview_trigger: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Timing"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Preview"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_trigger: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                trigger_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TriggerOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    delete_trigger: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                trigger_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    change_trigger: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                trigger_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TriggerChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TriggerOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    run_trigger: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                trigger_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FiringOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    replace_address: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                trigger_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TriggerOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_firings: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path: {
                trigger_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_FiringOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_focus: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Checklists"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    add_focus_item: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewFocusItem"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    tick_focus_item: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FocusTick"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_heartbeat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HeartbeatOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    change_heartbeat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HeartbeatChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HeartbeatOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_beats: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_BeatOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    beat_now: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                agent_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_BeatOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_posts: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_PlazaPost_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    create_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlazaText"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlazaPost"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                post_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlazaPost"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_comments: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path: {
                post_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_PlazaEntry_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    add_comment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                post_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlazaText"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Written"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    like_entry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                entry_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    unlike_entry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                entry_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    publish_entry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                entry_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    delete_entry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                entry_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_delegation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DelegationTree"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_open_tasks: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                conversation_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_OpenTask_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_groups: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_GroupOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    start_group: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewGroup"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupWithMembers"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_group: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupWithMembers"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    delete_group: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    rename_group: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GroupChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupWithMembers"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    add_members: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewMembers"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupWithMembers"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_member: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                member_id: string;
                group_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_group_messages: {
        parameters: {
            query?: {
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path: {
                group_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupMessages"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    post_to_group: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPost"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupMessageOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    delete_group_message: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group_message_id: string;
                group_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_group_file: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group_message_id: string;
                number: number;
                group_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    mark_seen: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Seen"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    stop_group: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_company_profile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProfileOut"];
                };
            };
        };
    };
    set_company_profile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewProfile"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProfileOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    add_restricted_folder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewFolder"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FolderOut"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    set_folder_access: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                folder_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Access"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_restricted_folder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                folder_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_notices: {
        parameters: {
            query?: {
                unread?: boolean;
                cursor?: string | null;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_NoticeOut_"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    mark_read: {
        parameters: {
            query?: {
                earlier_too?: boolean;
            };
            header?: never;
            path: {
                notice_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    check_health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok"];
                };
            };
        };
    };
    eventevents_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Ready"] | components["schemas"]["TextStreamed"] | components["schemas"]["ConversationChanged"] | components["schemas"]["RunEnded"] | components["schemas"]["ListChanged"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
}
